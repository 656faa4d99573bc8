import { DRAG } from '../../stage/gesture-pictures.js';
import { CURSOR_KEYS } from '../../stage/candy/cursor.js';
import { CANDY_IMAGES } from '../../stage/candy/settings.js';
import { unusedCandyImage } from '../../stage/candy/warnings.js';
import type { Game } from '../game.js';
import { DEEP } from './art/palette.js';
import { createControls } from './view/controls.js';
import { hint, praise } from './view/feedback.js';
import { FEVER_FACTOR } from './rules/boosters.js';
import { HEIGHT, WIDTH } from './rules/physics.js';
import { rules } from './rules/rules.js';
import { lookSettings } from './view/settings.js';
import { sounds } from './view/sounds.js';
import type { BlastWorld } from './rules/state.js';
import { candyBlastStrings } from '../../locales/index.js';
import { createView, type BlastView } from './view/view.js';

export const game: Game<BlastWorld, BlastView, typeof lookSettings> = {
  rules,
  look: lookSettings,
  textures: CANDY_IMAGES,
  warnings: (look, settings) => unusedCandyImage(look, settings.candyKinds),
  strings: candyBlastStrings,
  sounds,
  theme: { accent: '#ffcf1f', ink: DEEP },
  gesture: DRAG,
  startScreenAlign: 'top',
  keys: {
    ...CURSOR_KEYS,
    Space: 'link',
    Enter: 'blast',
    NumpadEnter: 'blast',
  },
  readyMs: 0,
  field: () => ({ width: WIDTH, height: HEIGHT, margin: 8, marginTop: 14 }),
  createView,
  createControls,
  hint,
  movesScore: true,
  praise,
  gauges: ({ settings, state }, { number }) =>
    settings.boosters
      ? [{ name: 'fever', text: `×${number(state.feverTicks ? FEVER_FACTOR : 1)}`, fill: state.gauge }]
      : [],
  tempo: ({ state }) => (state.feverTicks ? 1.3 : 1 + 0.15 * Math.min(1, state.pileShare) ** 2),
};
