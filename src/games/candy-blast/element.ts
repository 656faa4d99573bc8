import { define, gameElement } from '../../element/define.js';
import { barGauge } from '../../element/widgets/bar-gauge.js';
import type { Events } from './rules/events.js';
import { game } from './game.js';
import type { Board, Input } from './rules/rules.js';
import type { ruleSettings } from './rules/settings.js';
import type { candyBlastStrings } from '../../locales/index.js';
import type { lookSettings } from './view/settings.js';

/** Link touching jellies of one colour to blast them, before the pile tops out. */
export class CandyBlast extends gameElement<{
  settings: typeof ruleSettings & typeof lookSettings;
  strings: typeof candyBlastStrings;
  board: Board;
  input: Input;
  events: Events;
}>(game, { gauge: barGauge }) {}

define('candy-blast', CandyBlast);

declare global {
  interface HTMLElementTagNameMap {
    'candy-blast': CandyBlast;
  }
}
