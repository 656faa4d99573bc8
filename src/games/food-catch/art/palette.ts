/** The colours that Food Catch's view draws with. A variable that the page has set wins over the sea's own. */
import { BLACK, mix, readableOn } from '../../../browser/color.js';
import type { Tones } from '../../../stage/paint.js';
import type { Palette } from '../../../stage/palette.js';
import { SKIN } from './octopus.js';
import { DANGER, DEEP, GOLD, HEART, WHITE } from './pieces.js';

/** Each list of particles gives way to `--game-particles` when it bursts. */
export const BITS = {
  bubbles: [WHITE, '#bff6ff'],
  sparks: [GOLD[1], GOLD[0], GOLD[2]],
};

/** The lit column that shows where play ends in a wide box, and the shade beside it. */
export const SHAFT = { light: '#ffffff30', edge: '#ffffff60', shade: `${DEEP}48` };

export const CLEAR = '#00000000';

/** A brand's one colour as the light, middle, dark and edge of a shaded shape. */
function shadesOf(color: string): Tones {
  const middle = mix(WHITE, color);
  return [mix(middle, WHITE, 0.4), middle, mix(middle, BLACK, 0.18), mix(middle, BLACK, 0.6)];
}

export interface Colors extends Record<'danger' | 'onDanger' | 'dangerGlow' | 'blush', string> {
  debris: string[];
  heart: Tones;
  skin: Tones;
  points: string;
  /** Round a good item, behind a special one, and under the player. */
  rim: string;
  halo: string;
  shadow: string;
  /** The ring and sparkles of food, and the ring of a bonus or prize. */
  glint: string;
  specialRing: string;
}

export function colorsOf({ danger, player, particles }: Palette): Colors {
  const solidDanger = mix(WHITE, danger ?? DANGER);
  const sparkle = particles && (particles[0] ?? CLEAR);
  return {
    danger: danger ?? DANGER,
    onDanger: danger ? readableOn(solidDanger) : WHITE,
    dangerGlow: `${solidDanger}60`,
    blush: danger ? `${solidDanger}b0` : '#f00018b0',
    debris: ['#454958', '#8d959f', danger ?? DANGER],
    heart: danger ? shadesOf(danger) : HEART,
    skin: player ? shadesOf(player) : SKIN,
    points: GOLD[1],
    rim: WHITE,
    halo: mix(GOLD[0], sparkle ?? CLEAR),
    shadow: DEEP,
    glint: sparkle ?? WHITE,
    specialRing: sparkle ?? GOLD[1],
  };
}
