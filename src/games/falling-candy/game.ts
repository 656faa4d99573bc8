import { SWIPE } from '../../stage/gesture-pictures.js';
import { CANDY_IMAGES } from '../../stage/candy/settings.js';
import { unusedCandyImage } from '../../stage/candy/warnings.js';
import { progress } from '../../stage/ease.js';
import type { Game } from '../game.js';
import type { View } from '../../stage/view.js';
import { GOLD, NIGHT } from './art/pieces.js';
import { createControls } from './view/controls.js';
import { hint, praise } from './view/feedback.js';
import { rules } from './rules/rules.js';
import { kindsAt } from './rules/settings.js';
import { sounds } from './view/sounds.js';
import type { ViewEvent, FallingWorld } from './rules/state.js';
import { fallingCandyStrings } from '../../locales/index.js';
import { lookSettings } from './view/settings.js';
import { createView, field } from './view/view.js';

export const game: Game<FallingWorld, View<ViewEvent>, typeof lookSettings> = {
  rules,
  look: lookSettings,
  textures: CANDY_IMAGES,
  warnings: (look, settings) => unusedCandyImage(look, kindsAt(settings, settings.lastLevel)),
  strings: fallingCandyStrings,
  rewordings: (_, hasTouch) => (hasTouch ? undefined : { howTo: 'howToDesktop' }),
  sounds,
  theme: { accent: GOLD, ink: NIGHT },
  gesture: SWIPE,
  keys: {
    ArrowLeft: 'move-left',
    ArrowRight: 'move-right',
    ArrowUp: 'rotate',
    ArrowDown: 'soft-drop',
    Space: 'hard-drop',
  },
  buttons: [
    { command: 'move-left', icon: 'left' },
    { command: 'rotate', icon: 'turn' },
    { command: 'move-right', icon: 'right' },
    { command: 'soft-drop', icon: 'down' },
  ],
  commands: ['hard-drop'],
  readyMs: 600,
  field,
  createView,
  createControls,
  hint,
  praise,
  gauges: ({ score, state: { level, startScore, goal } }, { number }) => [
    { name: 'level', text: number(level), fill: progress((score - startScore) / (goal - startScore)) },
  ],
};
