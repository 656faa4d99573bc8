/** The three boosters, in both looks. A rocket points up. */
import { range } from '../../../core/math.js';
import { STAR } from '../../../stage/candy/scenery.js';
import {
  fill,
  fillShaded,
  oval,
  posed,
  radialGradient,
  roundedRect,
  stroke,
  TURN,
  type Context,
  type Painting,
  type Tones,
} from '../../../stage/paint.js';
import type { PlainPalette } from '../../../stage/palette.js';
import type { Booster } from '../rules/state.js';
import { GOLD, PLUM, WHITE } from './palette.js';
import { SWEETS } from './pieces.js';

const HULL = 'M0-52Q28-26 17 26H-17Q-28-26 0-52Z';
const FINS = 'M0-16Q-40 8-34 40L0 20 34 40Q40 8 0-16Z';
const FLAME = 'M-11 26Q-10 44 0 56Q10 44 11 26Z';
const SHELL = 'M-42 8A38 38 0 0 0 34 8A38 38 0 0 0-42 8';
const FUSE = 'M14-22Q22-42 34-36';
const SHINE = 'M-30 4Q-28-14-10-18';
const RAY = 'M0-56 19-24 0 0-19-24Z';

const FIRE = '#ff8a00';
const YELLOW: Tones = [WHITE, GOLD, FIRE, PLUM];
const BLUE: Tones = ['#5fe3ff', '#1e8bff', '#1447e8', PLUM];
const IRON: Tones = ['#6f83d6', '#27306e', '#0d1033', PLUM];
const GLOW = [WHITE, WHITE, WHITE, '#7fe9ff', '#2cc8ff00'];

function paintRays(context: Context, colorOf: (index: number) => string): void {
  for (const index of range(10))
    posed(context, { angle: (index * TURN) / 10 }, () => fill(context, RAY, colorOf(index)));
}

const paintSpark = (context: Context, color: string): void =>
  posed(context, { x: 36, y: -38, scaleX: 1.7 }, () => fill(context, STAR, color));

const PLAYFUL: Record<Booster, Painting> = {
  rocket(context) {
    fill(context, FLAME, FIRE);
    fillShaded(context, FINS, YELLOW);
    fillShaded(context, HULL, BLUE);
    fillShaded(context, oval(0, -12, 8), YELLOW);
  },
  bomb(context) {
    stroke(context, FUSE, PLUM, 8);
    fillShaded(context, SHELL, IRON);
    stroke(context, SHINE, WHITE, 6);
    paintSpark(context, FIRE);
  },
  burst(context) {
    paintRays(context, (index) => (index % 2 ? BLUE[1] : SWEETS[index / 2]!.color));
    fill(context, oval(0, 0, 33), WHITE);
  },
};

/** A glow sets a booster apart from the sweets. */
export const playfulBooster =
  (booster: Booster): Painting =>
  (context) => {
    fill(context, oval(0, 0, 62), radialGradient(context, 0, 0, 62, GLOW));
    PLAYFUL[booster](context);
  };

/** A flat mark on a tile of the accent. */
export const plainBooster =
  (booster: Booster, { tones, marks, boardPaper }: PlainPalette, corner: number): Painting =>
  (context) => {
    const mark = marks[0]!;
    const tile = roundedRect({ x: -47, y: -47, width: 94, height: 94 }, corner);
    stroke(context, tile, boardPaper, 12);
    fill(context, tile, tones[0]!);
    context.scale(0.75, 0.75);
    if (booster === 'rocket') for (const part of [FINS, HULL, FLAME]) fill(context, part, mark);
    else if (booster === 'bomb') {
      fill(context, SHELL, mark);
      stroke(context, FUSE, mark, 7);
      paintSpark(context, mark);
    } else {
      paintRays(context, () => mark);
      fill(context, oval(0, 0, 38), boardPaper);
    }
  };

/** What a small booster stands on, where it shows what a group would leave. */
export const previewDisc: Painting = (context) => {
  fill(context, oval(0, 0, 62), PLUM);
  fill(context, oval(0, 0, 56), WHITE);
};
