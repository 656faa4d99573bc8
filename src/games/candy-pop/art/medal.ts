/** The badges. Each has one star more than the last, so that colour is never the only cue. */
import { fillShaded, oval, posed, stroke, type Painting, type Tones } from '../../../stage/paint.js';
import type { Palette } from '../../../stage/palette.js';
import { paintStars, plainMedal } from './plain.js';

const RIBBON: Tones = ['#ff9ad5', '#ff4fae', '#d62488', '#7d0f52'];
const TAIL = 'M0 18 16 47 23 35 37 36 22 6Z';

const medal =
  (stars: number, metal: Tones): Painting =>
  (context) => {
    for (const scaleX of [-1, 1])
      posed(context, { scaleX, scaleY: 1 }, () => fillShaded(context, TAIL, RIBBON, 0));
    fillShaded(context, oval(0, -9, 37), metal, -46, 28);
    stroke(context, oval(0, -9, 30), metal[2], 2.5);
    stroke(context, 'M-31-22A34 34 0 0 1-10-41', '#fff', 3.5);
    paintStars(context, stars, metal[3], -9);
  };

const MEDALS = {
  bronze: [1, ['#ffd0a3', '#e08c48', '#b05a22', '#63300f']],
  silver: [2, ['#ffffff', '#d9e2ef', '#97a7c2', '#46546f']],
  gold: [3, ['#fff7b0', '#ffcb2e', '#f09a0a', '#8f5200']],
} as const;

export function medalArt(badge: keyof typeof MEDALS, palette?: Palette): Painting {
  const [rank, metal] = MEDALS[badge];
  return palette?.isPlain ? plainMedal(palette, rank) : medal(rank, metal);
}
