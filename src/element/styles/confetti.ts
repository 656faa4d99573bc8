import { css } from 'lit';

export const confettiStyles = css`
  /* Fourteen flakes, whose angle, reach and colour repeat at different counts so that no two are alike. */
  .confetti {
    position: absolute;
    inset: 30px 0 auto;
    display: flex;
    justify-content: space-evenly;
    pointer-events: none;
  }
  .confetti i {
    --_rise: -150px;
    --_drift: 30px;
    --_spin: 700deg;
    width: 9px;
    height: 14px;
    border-radius: 3px;
    background: #ffc21f;
    opacity: 0;
    animation: confetti 1.9s 0.6s cubic-bezier(0.2, 0.7, 0.6, 1);
  }
  .confetti i:nth-child(-n + 7) {
    --_drift: -30px;
  }
  .confetti i:nth-child(2n) {
    --_rise: -90px;
    --_spin: -520deg;
    background: #ff5c93;
  }
  .confetti i:nth-child(3n) {
    --_rise: -200px;
    background: #3fd0ff;
    animation-duration: 2.3s;
  }
  .confetti i:nth-child(4n + 1) {
    margin-top: 70px;
    animation-duration: 1.6s;
  }
  .confetti i:nth-child(5n + 2) {
    margin-top: -35px;
  }
  .confetti i:nth-child(5n) {
    background: #7be04f;
    animation-delay: 0.75s;
  }

  @keyframes confetti {
    from {
      opacity: 1;
    }
    40% {
      opacity: 1;
      translate: var(--_drift) var(--_rise);
    }
    to {
      translate: calc(var(--_drift) * 2) 60px;
      rotate: var(--_spin);
    }
  }
`;
