import type { Game } from '../game.js';
import { SIDES } from '../../stage/gesture-pictures.js';
import type { View } from '../../stage/view.js';
import { coinArt, DEEP, GOLD } from './art/pieces.js';
import { starArt } from './art/plain.js';
import { createControls } from './view/controls.js';
import { coinsOf, rules } from './rules/rules.js';
import { lookSettings } from './view/settings.js';
import { sounds } from './view/sounds.js';
import { HEIGHT, WIDTH, type CatchWorld, type ViewEvent } from './rules/state.js';
import { foodCatchStrings } from '../../locales/index.js';
import { hint } from './view/hint.js';
import { isHurt } from './view/hurt.js';
import { createView } from './view/view.js';

export const game: Game<CatchWorld, View<ViewEvent>, typeof lookSettings> = {
  rules,
  look: lookSettings,
  warnings: ({ foodImage }, { trashPercent, bonusPercent, boosters }) =>
    foodImage && !boosters && trashPercent + bonusPercent >= 100
      ? [
          {
            message: 'food-image is set but never appears: trash-percent and bonus-percent make 100.',
            attribute: 'trash-percent',
          },
        ]
      : [],
  strings: foodCatchStrings,
  rewordings: ({ touchControl }) => (touchControl === 'drag' ? { howTo: 'howToDrag' } : undefined),
  sounds,
  theme: { accent: GOLD[1], ink: DEEP },
  gesture: SIDES,
  startScreenAlign: 'top',
  keys: { ArrowLeft: 'move-left', ArrowRight: 'move-right', KeyA: 'move-left', KeyD: 'move-right' },
  commands: ['move-left', 'move-right'],
  readyMs: 600,
  field: () => ({ width: WIDTH, height: HEIGHT }),
  createView,
  createControls,
  gauges: (world) => [
    { name: 'lives', hearts: { left: world.state.lives, of: world.settings.lives }, urgent: isHurt(world) },
  ],
  trophies: (world, { text, number }, palette) =>
    coinsOf(world)
      ? [
          {
            text: `${text('coins')}: ${number(coinsOf(world))}`,
            art: palette?.isPlain ? starArt(palette) : coinArt,
          },
        ]
      : [],
  tempo: ({ state }) => Math.min(1.18, 1 + (state.level - 1) * 0.03) + (state.shower && 0.2),
  hint,
  praise: ({ viewEvents }) =>
    Math.max(0, ...viewEvents.map((event) => (event.name === 'catch' ? event.praise : 0))),
};
