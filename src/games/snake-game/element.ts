import { define, gameElement } from '../../element/define.js';
import { crossPad } from '../../element/widgets/cross-pad.js';
import type { Events } from './rules/events.js';
import { game } from './game.js';
import type { Board, Input } from './rules/rules.js';
import type { ruleSettings } from './rules/settings.js';
import type { snakeGameStrings } from '../../locales/index.js';
import type { lookSettings } from './view/settings.js';

/** Classic Snake on a grid of square cells. */
export class SnakeGame extends gameElement<{
  settings: typeof ruleSettings & typeof lookSettings;
  strings: typeof snakeGameStrings;
  board: Board;
  input: Input;
  events: Events;
}>(game, { pad: crossPad }) {
  /** Turns the snake up. */
  moveUp(): void {
    this.act({ type: 'move-up' });
  }

  /** Turns the snake down. */
  moveDown(): void {
    this.act({ type: 'move-down' });
  }

  /** Turns the snake left. */
  moveLeft(): void {
    this.act({ type: 'move-left' });
  }

  /** Turns the snake right. */
  moveRight(): void {
    this.act({ type: 'move-right' });
  }
}

define('snake-game', SnakeGame);

declare global {
  interface HTMLElementTagNameMap {
    'snake-game': SnakeGame;
  }
}
