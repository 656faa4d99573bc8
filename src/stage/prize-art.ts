/** The default prizes. Each has its own outline, so that colour is never the only cue. */
import type { PrizeName } from '../core/prizes.js';
import { camelCase } from '../core/settings.js';
import {
  fill,
  fillShaded,
  oval,
  pictureArt,
  posed,
  roundedRect,
  stroke,
  type Context,
  type Painting,
  type Tones,
} from './paint.js';
import type { PlainPalette } from './palette.js';
import type { ViewHost } from './view.js';

const GOLD: Tones = ['#fff3a0', '#ffcb2e', '#f09a0a', '#8f5200'];
const SILVER: Tones = ['#ffffff', '#d9e2ef', '#97a7c2', '#46546f'];
const BRONZE: Tones = ['#ffc48f', '#dc8844', '#a95620', '#63300f'];
const RED: Tones = ['#ff7b86', '#f0304f', '#c4143a', '#7d0a26'];
const BLUE: Tones = ['#7cc4ff', '#3388f5', '#1f5fd0', '#153a85'];
const TEAL: Tones = ['#8cf5dc', '#22c3a6', '#0f9482', '#08544c'];
const SHINE = '#ffffffb0';

const BOW_LOOP = 'M0 0C8-24 32-26 30-10C29 0 12 2 0 0Z';
const STAR = 'M0-17 5-6 17-5 8 3 11 15 0 9-11 15-8 3-17-5-5-6Z';
const HAT_BOX = 'M-33-5V31A33 14 0 0 0 33 31V-5Z';
const HAT_BOX_LID = 'M-38-13A38 13 0 0 1 38-13V-3A38 13 0 0 1-38-3Z';
const POUCH = 'M-13-17C-50 6-48 44-18 44H18C48 44 50 6 13-17L25-39Q14-34 9-41Q0-35-9-41Q-14-34-25-39Z';

function bow(context: Context, y: number, size: number, tones: Tones): void {
  for (const side of [-size, size]) {
    posed(context, { y, scaleX: side, scaleY: size }, () => {
      fillShaded(context, BOW_LOOP, tones, -22, 4);
      fill(context, oval(14, -6, 8, 3, -0.5), tones[2]);
    });
  }
  fillShaded(context, oval(0, y - 2, 6 * size), tones, y - 8, y + 6);
}

export const giftArt: Record<PrizeName, Painting> = {
  'prize-one'(context) {
    fillShaded(context, roundedRect({ x: -36, y: -8, width: 72, height: 53 }, 7), GOLD, -30);
    fill(context, 'M-9-8H9V45H-9Z', RED[2]);
    fillShaded(context, roundedRect({ x: -43, y: -22, width: 86, height: 19 }, 6), GOLD, -22, 6);
    fill(context, 'M-10-22H10V-3H-10Z', RED[1]);
    stroke(context, 'M-36-16H-19M-29 8V20', SHINE, 4);
    bow(context, -26, 1.1, RED);
    posed(context, { y: 23 }, () => fillShaded(context, STAR, ['#fff', '#fff', GOLD[0], RED[2]], -17, 15));
  },
  'prize-two'(context) {
    fillShaded(context, HAT_BOX, SILVER, -15);
    stroke(context, 'M-30 20A33 14 0 0 0 30 20', BLUE[1], 8);
    fillShaded(context, HAT_BOX_LID, SILVER, -20, 18);
    fill(context, oval(0, -13, 36, 11), SILVER[0]);
    bow(context, -16, 0.95, BLUE);
  },
  'prize-three'(context) {
    fillShaded(context, POUCH, BRONZE, -35);
    stroke(context, 'M-24 7Q-31 16-30 25', SHINE, 5);
    stroke(context, 'M-13 8 0-14 13 8', TEAL[3], 11);
    stroke(context, 'M-13 8 0-14 13 8', TEAL[1], 6);
    bow(context, -12, 0.8, TEAL);
  },
};

/** A parcel, a rosette and a tag: each an outline, and the lines that are drawn on it. */
const PLAIN_GIFTS: Record<PrizeName, readonly [tone: number, shape: string, lines: string]> = {
  'prize-one': [
    0,
    'M-42-20H42V2H36V46H-36V2H-42ZM0-20C-34-20-34-60-8-42L0-28 8-42C34-60 34-20 0-20Z',
    'M0-17V43M-33 2H33',
  ],
  'prize-two': [1, 'M-20 14A34 34 0 1 1 20 14V48L0 36-20 48Z', 'M-17-14A17 17 0 0 0 17-14A17 17 0 0 0-17-14'],
  'prize-three': [2, 'M0-48 30-20V46H-30V-20Z', 'M-4-19A4 4 0 0 0 4-19A4 4 0 0 0-4-19M-14 10H14M-14 26H14'],
};

function plainGift({ tones, marks }: PlainPalette, prize: PrizeName): Painting {
  const [tone, shape, lines] = PLAIN_GIFTS[prize];
  return (context) => {
    fill(context, shape, tones[tone]!);
    stroke(context, lines, marks[tone]!, 6);
  };
}

/** The brand's image for a prize, or its gift. */
export function prizeArt(host: Pick<ViewHost, 'pictures' | 'palette'>, prize: PrizeName): Painting {
  const [picture] = host.pictures(camelCase(`${prize}-image`));
  if (picture) return pictureArt(picture);
  return host.palette.isPlain ? plainGift(host.palette, prize) : giftArt[prize];
}
