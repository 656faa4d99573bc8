import { css } from 'lit';

/** The shelf of prizes on the start and game-over screens. */
export const prizeStyles = css`
  .prize-list {
    width: 100%;
    padding: 6px 4px 8px;
    border-radius: calc(var(--_radius) * 0.7);
    background: #8882;
  }
  ul {
    display: flex;
    justify-content: center;
    padding: 0;
    list-style: none;
  }
  li {
    flex: 0 1 110px;
    font-size: 12px;
    line-height: 1.15;
    overflow-wrap: break-word;
  }
  .frame li canvas {
    display: block;
    width: clamp(48px, 14cqh, 104px);
    max-width: 100%;
    margin: auto;
  }
  .frame .start li canvas {
    width: clamp(48px, 10cqh, 80px);
  }
  .game-over li {
    animation: arrive 0.5s 0.5s backwards;
  }

  /* The start screen is there to show the board, so its prizes take one line where height is short. */
  @container (max-height: 640px) {
    .start .prize-list {
      padding: 2px 6px;
    }
    .start .prize-list small {
      display: none;
    }
    .start li {
      display: flex;
      flex: 0 1 auto;
      align-items: center;
      padding: 0 3px;
      text-align: start;
    }
    .frame .start li canvas {
      width: 52px;
      max-width: none;
    }
  }
  @container (max-height: 480px) {
    .frame .screen li canvas {
      width: 44px;
    }
  }

  /* Where the names' words do not fit side by side, each goes under its picture, on as many rows as that takes. */
  .crowded {
    flex-wrap: wrap;
  }
  .screen .crowded li {
    display: block;
    flex: 1 1 min-content;
    max-width: 100%;
    padding: 0 2px;
    text-align: center;
  }
`;
