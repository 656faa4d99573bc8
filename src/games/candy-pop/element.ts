import { define, gameElement } from '../../element/define.js';
import { barGauge } from '../../element/widgets/bar-gauge.js';
import type { Events } from './rules/events.js';
import { game } from './game.js';
import type { Board, Input } from './rules/rules.js';
import type { ruleSettings } from './rules/settings.js';
import type { candyPopStrings } from '../../locales/index.js';
import type { lookSettings } from './view/settings.js';

/** Tap groups of like candies against the clock. */
export class CandyPop extends gameElement<{
  settings: typeof ruleSettings & typeof lookSettings;
  strings: typeof candyPopStrings;
  board: Board;
  input: Input;
  events: Events;
}>(game, { gauge: barGauge }) {}

define('candy-pop', CandyPop);

declare global {
  interface HTMLElementTagNameMap {
    'candy-pop': CandyPop;
  }
}
