/** The witch, from the waist up, her wand and the bubble at its tip. */
import { STAR } from '../../../stage/candy/scenery.js';
import {
  fill,
  fillShaded,
  oval,
  posed,
  stroke,
  type Context,
  type Painting,
  type Tones,
} from '../../../stage/paint.js';
import type { Palette } from '../../../stage/palette.js';
import { GOLD, NIGHT, WHITE } from './pieces.js';

export type Mood = 'calm' | 'delighted' | 'worried';

const VELVET: Tones = ['#b37aff', '#7d3fe0', '#52209f', NIGHT];
const GINGER: Tones = ['#ffb04d', '#f7772b', '#cf471c', '#5c1d14'];
const SKIN = '#ffdfc2';
const FACE: Tones = ['#f2b48f', SKIN, SKIN, '#a3492c'];
const ROSE = '#ff6f9c';

const HAIR = 'M-27-2Q-42 12-35 23Q-45 38-28 41Q-20 47-12 38H12Q20 47 28 41Q45 38 35 23Q42 12 27-2Z';
const FRINGE = 'M-29 17Q-32-6 0-6T29 17Q15 13 8 3Q-4 15-19 10Z';
const CAPE = 'M-24 55Q-21 36 0 35Q21 36 24 55Z';
const BRIM = 'M-47 3Q-32-14 0-15T48-3Q40 7 24 1Q0-6-22 4Q-38 11-47 3Z';
const CROWN = 'M-23-10Q-15-43 6-50Q26-54 37-33Q24-39 18-33Q19-20 24-12Q0-19-23-10Z';
const HATBAND = 'M-23-9-20-19Q0-27 21-21L24-11Q0-17-23-9Z';

const MOUTHS: Record<Mood, string> = {
  calm: 'M-7 29Q-2 31 3 29Q-2 37-7 29',
  delighted: 'M-9 27H5C5 38-9 38-9 27',
  worried: 'M-5 33C-5 27 1 27 1 33Z',
};

function eye(context: Context, mood: Mood): void {
  fill(context, oval(6, 8, 5, 3.2), `${ROSE}80`);
  if (mood === 'delighted') return stroke(context, 'M-4 2Q0-5 5 2', NIGHT, 2.3);
  const pupil = mood === 'worried' ? 2.4 : 4.2;
  fill(context, oval(0, 0, 5.2, 6), WHITE);
  fill(context, oval(0, 0.4, pupil, pupil * 1.25), NIGHT);
  stroke(context, 'M-4-4Q1-8 5-3L7.5-5', NIGHT, 1.5);
}

export const witchArt =
  (mood: Mood): Painting =>
  (context) => {
    // The shared outline is heavy for so small a figure, so her shapes are drawn larger and scaled down.
    const shape = (outline: string | Path2D, tones: Tones, top: number, bottom: number): void => {
      const path = new Path2D();
      path.addPath(new Path2D(outline), { a: 2, d: 2 });
      posed(context, { scaleX: 0.5 }, () => fillShaded(context, path, tones, 2 * top, 2 * bottom));
    };
    shape(HAIR, GINGER, 0, 45);
    shape(CAPE, VELVET, 30, 56);
    shape(oval(-1, 17, 25, 22), FACE, 0, 38);
    fill(context, 'M-1 44-10 39V49L8 39V49Z', ROSE);
    fill(context, oval(-1, 44, 2.6), GOLD);
    for (const side of [-1, 1]) {
      const x = 11 * side - 2;
      posed(context, { x, y: 19, scaleX: side, scaleY: 1 }, () => eye(context, mood));
      if (mood === 'calm') fill(context, oval(x - 1.5, 17, 1.7), WHITE);
    }
    fill(context, MOUTHS[mood], '#b0234a');
    fill(context, oval(-2, 25, 1.8, 1.2), FACE[0]);
    fill(context, FRINGE, GINGER[1]);
    shape(BRIM, VELVET, -20, 8);
    shape(CROWN, VELVET, -52, 0);
    fill(context, HATBAND, ROSE);
    stroke(context, 'M-12-28Q-7-41 4-45', '#ffffff60', 2.5);
    posed(context, { x: -1, y: -19, scaleX: 0.75 }, () => fill(context, STAR, GOLD));
    fill(context, oval(38, -30, 4), GOLD);
  };

/** Holds the next pair, which would otherwise look like one column with the pair below it. */
export const bubbleArt =
  ({ board = VELVET[2], frame = GOLD }: Palette): Painting =>
  (context) => {
    const bubble = oval(0, 0, 33, 49);
    fill(context, bubble, board);
    stroke(context, bubble, frame, 3);
  };

/** Her arm and wand point left, from the shoulder at the origin. */
export const WAND_LENGTH = 56;

export const wandArt: Painting = (context) => {
  stroke(context, `M-20 0H${-WAND_LENGTH}`, NIGHT, 5);
  stroke(context, `M-20 0H${-WAND_LENGTH}`, SKIN, 2.4);
  stroke(context, 'M0 0H-20', NIGHT, 14);
  stroke(context, 'M0 0H-20', VELVET[1], 11);
  fill(context, oval(-27, 0, 5.5), SKIN);
  posed(context, { x: 2 - WAND_LENGTH, scaleX: 0.7 }, () => fill(context, STAR, GOLD));
};
