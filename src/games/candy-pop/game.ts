import { secondsToTicks, TICKS_PER_SECOND } from '../../core/math.js';
import { TAP } from '../../stage/gesture-pictures.js';
import { CURSOR_KEYS } from '../../stage/candy/cursor.js';
import { CANDY_IMAGES } from '../../stage/candy/settings.js';
import { unusedCandyImage } from '../../stage/candy/warnings.js';
import type { Game } from '../game.js';
import { medalArt } from './art/medal.js';
import { PLUM } from './art/palette.js';
import { createControls } from './view/controls.js';
import { rules, ticksLeft } from './rules/rules.js';
import { bestMove, ratingOf } from './view/moves.js';
import { centreOf } from './view/pieces.js';
import { lookSettings } from './view/settings.js';
import { sounds } from './view/sounds.js';
import type { PopWorld } from './rules/state.js';
import { candyPopStrings } from '../../locales/index.js';
import { createView, field, type PopView } from './view/view.js';

export const game: Game<PopWorld, PopView, typeof lookSettings> = {
  rules,
  look: lookSettings,
  textures: CANDY_IMAGES,
  warnings: (look, settings) => unusedCandyImage(look, settings.candyKinds),
  strings: candyPopStrings,
  rewordings: (_, hasTouch) => (hasTouch ? undefined : { howTo: 'howToDesktop' }),
  sounds,
  theme: { accent: '#a8ec3c', ink: PLUM },
  gesture: TAP,
  keys: {
    ...CURSOR_KEYS,
    Space: 'pop',
    Enter: 'pop',
    NumpadEnter: 'pop',
  },
  readyMs: 700,
  field,
  createView,
  createControls,
  gauges(world, translator) {
    const { timeLimit, maxSeconds } = world.settings;
    const left = ticksLeft(world);
    const text = translator.number(Math.ceil(left / TICKS_PER_SECOND));
    const fill = Math.min(1, left / secondsToTicks(Math.min(timeLimit, maxSeconds)));
    return [{ name: 'time', text, fill, urgent: world.state.hurry }];
  },
  trophies: ({ state: { badge } }, translator, palette) =>
    badge ? [{ text: translator.text(badge), art: medalArt(badge, palette) }] : [],
  hint({ state }) {
    const { column, row } = bestMove(state)[0]!;
    return [{ x: centreOf(column), y: centreOf(row) }];
  },
  movesScore: true,
  praise: ({ viewEvents }) =>
    Math.max(0, ...viewEvents.map((event) => (event.name === 'pop' ? ratingOf(event) : 0))),
  tempo: ({ state }) => (state.hurry ? 1.12 : 1),
};
