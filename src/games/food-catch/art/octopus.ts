/** The octopus, in parts that move on their own. */
import {
  fill,
  fillShaded,
  oval,
  stroke,
  type Context,
  type Painting,
  type Tones,
} from '../../../stage/paint.js';
import { SHINE, WHITE } from './pieces.js';

export const SKIN: Tones = ['#ffb0a0', '#ff6f7d', '#e63c78', '#7a1247'];
const DARK = '#3d0c33';
const CHEEK = '#ffd0c0a0';

/** From its shoulder at the centre, out to the right and curling up. */
export const armArt =
  (skin: Tones): Painting =>
  (context) => {
    fillShaded(
      context,
      'M-2-9Q14 0 27-1Q38-3 35-11Q31-15 33-19Q40-23 46-13Q52 8 28 13Q10 15-4 8Z',
      skin,
      -40,
      14,
    );
    stroke(context, 'M17 9h.1M27 8.5h.1M36 5h.1M42-2h.1', '#ffe3d6', 4.6);
  };

export const headArt =
  (skin: Tones): Painting =>
  (context) => {
    fillShaded(context, 'M0-46C30-46 46-26 46-2C46 26 26 39 0 39S-46 26-46-2C-46-26-30-46 0-46Z', skin);
    fill(context, oval(-19, -31, 13, 5.5, -0.55), SHINE);
    stroke(context, 'M18-33h.1M29-24h.1', `${skin[2]}70`, 7);
    for (const side of [-1, 1]) fill(context, oval(side * 31, 15, 7.5, 5), CHEEK);
  };

const openEyes = (context: Context, skin: Tones): void => {
  for (const x of [-17, 17]) {
    fill(context, oval(x, -4, 14, 15.5), skin[2]);
    fill(context, oval(x, -4, 12.5, 14), WHITE);
  }
};

export const pupilsArt: Painting = (context) => {
  for (const x of [-17, 17]) {
    fill(context, oval(x, -4, 8, 9), DARK);
    fill(context, oval(x - 2.5, -7.5, 3), WHITE);
  }
};

const gape: Painting = (context) => {
  fill(context, 'M-13 15Q0 12 13 15Q13 33 0 33T-13 15', DARK);
  fill(context, oval(0, 28, 7, 4.5), SKIN[0]);
};

export const faceArt = {
  calm(context, skin): void {
    openEyes(context, skin);
    stroke(context, 'M-9 18Q0 27 9 18', DARK, 4);
  },
  hungry(context, skin): void {
    openEyes(context, skin);
    gape(context);
  },
  happy(context): void {
    stroke(context, 'M-27 0Q-17-14-7 0M27 0Q17-14 7 0', DARK, 5);
    gape(context);
  },
  hurt(context): void {
    stroke(context, 'M-26-12-10-4-26 4M26-12 10-4 26 4M-12 23-6 18 0 23 6 18 12 23', DARK, 4.5);
  },
} satisfies Record<string, (context: Context, skin: Tones) => void>;
