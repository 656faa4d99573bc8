import { define, gameElement } from '../../element/define.js';
import { rowPad } from '../../element/widgets/row-pad.js';
import { barGauge } from '../../element/widgets/bar-gauge.js';
import type { Events } from './rules/events.js';
import { game } from './game.js';
import type { Board, Input } from './rules/rules.js';
import type { ruleSettings } from './rules/settings.js';
import type { fallingCandyStrings } from '../../locales/index.js';
import type { lookSettings } from './view/settings.js';

/** Steer falling pairs of candies into lines of three, through 25 levels. */
export class FallingCandy extends gameElement<{
  settings: typeof ruleSettings & typeof lookSettings;
  strings: typeof fallingCandyStrings;
  board: Board;
  input: Input;
  events: Events;
}>(game, { pad: rowPad, gauge: barGauge }) {}

define('falling-candy', FallingCandy);

declare global {
  interface HTMLElementTagNameMap {
    'falling-candy': FallingCandy;
  }
}
