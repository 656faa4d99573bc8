import { define, gameElement } from '../../element/define.js';
import { livesGauge } from '../../element/widgets/lives-gauge.js';
import type { Events } from './rules/events.js';
import { game } from './game.js';
import type { Board, Input } from './rules/rules.js';
import type { ruleSettings } from './rules/settings.js';
import type { foodCatchStrings } from '../../locales/index.js';
import type { lookSettings } from './view/settings.js';

/** Move along the bottom, catch the food and avoid the trash. */
export class FoodCatch extends gameElement<{
  settings: typeof ruleSettings & typeof lookSettings;
  strings: typeof foodCatchStrings;
  board: Board;
  input: Input;
  events: Events;
}>(game, { gauge: livesGauge }) {}

define('food-catch', FoodCatch);

declare global {
  interface HTMLElementTagNameMap {
    'food-catch': FoodCatch;
  }
}
