/** The colours that a page or the plain look can change. The garden and the default items keep their own. */
import { BLACK, isDark, mix, WHITE } from '../../../browser/color.js';
import type { Palette } from '../../../stage/palette.js';
import type { ViewHost } from '../../../stage/view.js';
import { APPLE, BOLT, IRON, SHELL } from './pieces.js';

const PURPLE_SKIN = {
  shine: '#ffffff8c',
  light: '#b58cff',
  middle: '#9259f7',
  dark: '#7038dc',
  edge: '#41198f',
  spot: '#ffd95e',
  shadow: '#0f3d2438',
};

export type Skin = typeof PURPLE_SKIN;

export function skinOf({ player }: Palette): Skin {
  if (!player) return PURPLE_SKIN;
  const middle = mix(WHITE, player);
  return {
    shine: PURPLE_SKIN.shine,
    light: mix(middle, WHITE, 0.3),
    middle,
    dark: mix(middle, BLACK, 0.2),
    edge: mix(middle, BLACK, 0.55),
    spot: mix(middle, WHITE, 0.75),
    shadow: '#00000030',
  };
}

export interface EffectColors {
  /** Rings, and the light behind a prize. */
  glow: string;
  danger: string;
  multiplier: string;
  /** The rings round the next food of a streak, and round a shielded head. */
  timer: string;
  shield: string;
  bursts: Record<'food' | 'speed-up' | 'speed-down' | 'trap' | 'crash' | 'prize', string[]>;
}

export function effectColors({
  palette,
  hasBrandBackdrop,
}: Pick<ViewHost, 'palette' | 'hasBrandBackdrop'>): EffectColors {
  // White light would be lost on a pale lawn, as the one over a brand's backdrop is.
  const isLawnPale = palette.board ? !isDark(palette.board) : hasBrandBackdrop;
  const ownGlow = palette.isPlain ? palette.tones[0]! : isLawnPale ? BOLT[1] : WHITE;
  const glow = palette.particles?.[0] ?? ownGlow;
  return {
    glow,
    danger: palette.danger ?? APPLE[1],
    multiplier: palette.points ?? BOLT[1],
    // Never red by default, which marks a trap.
    timer: palette.isPlain ? palette.points : skinOf(palette).dark,
    shield: palette.isPlain ? palette.tones[2]! : SHELL[2],
    bursts: {
      food: [APPLE[1], BOLT[2], glow],
      'speed-up': [BOLT[1], BOLT[2], glow],
      'speed-down': [SHELL[1], SHELL[2], glow],
      trap: [IRON[1], BOLT[2], BOLT[1]],
      crash: [BOLT[2], glow],
      prize: [APPLE[1], BOLT[1], SHELL[1], skinOf(palette).middle, glow],
    },
  };
}
