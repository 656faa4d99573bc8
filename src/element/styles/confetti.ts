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
  .confetti > * {
    --_rise: -150px;
    --_drift: 30px;
    --_spin: 700deg;
    width: 9px;
    height: 14px;
    border-radius: min(3px, var(--_radius));
    background: var(--_particle-1, #ffc21f);
    opacity: 0;
    animation: confetti 1.9s 0.6s cubic-bezier(0.2, 0.7, 0.6, 1);
  }
  .confetti > :nth-child(-n + 7) {
    --_drift: -30px;
  }
  .confetti > :nth-child(2n) {
    --_rise: -90px;
    --_spin: -520deg;
    background: var(--_particle-2, #ff5c93);
  }
  .confetti > :nth-child(3n) {
    --_rise: -200px;
    background: var(--_particle-3, #3fd0ff);
    animation-duration: 2.3s;
  }
  .confetti > :nth-child(4n + 1) {
    margin-top: 70px;
    animation-duration: 1.6s;
  }
  .confetti > :nth-child(5n + 2) {
    margin-top: -35px;
  }
  .confetti > :nth-child(5n) {
    background: var(--_particle-4, #7be04f);
    animation-delay: 0.75s;
  }
  .frame .confetti img {
    width: 20px;
    height: 20px;
    border-radius: 0;
    background: none;
    object-fit: contain;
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
