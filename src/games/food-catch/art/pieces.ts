/** What falls. Food is bright and has a face; trash is drab, jagged and has none. */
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

export const WHITE = '#ffffff';
export const DEEP = '#082c5c';
export const DANGER = '#ff3348';
export const GOLD: Tones = ['#fff7b0', '#ffd530', '#f7a20c', '#8a4d00'];
const ORANGE: Tones = ['#ffc070', '#ff8a24', '#ec5a10', '#7d2a06'];
const LIME: Tones = ['#e6ff9c', '#92e644', '#3cb648', '#14602f'];
const VIOLET: Tones = ['#e2c4ff', '#ac74ff', '#7a44e6', '#38197d'];
export const ROSE: Tones = ['#ffd6de', '#ff8fae', '#f0558a', '#84194c'];
export const HEART: Tones = ['#ff9aa6', DANGER, '#c4162f', WHITE];
const TIN: Tones = ['#eef1f4', '#b4bcc6', '#7c8592', '#1c2028'];
const RUST: Tones = ['#c98558', '#a85a32', '#5c2f1e', TIN[3]];
const GLASS: Tones = ['#b4c088', '#7f9156', '#55663c', '#161d12'];
const SACK: Tones = ['#a3a8b6', '#666b7c', '#3e4150', '#0f1018'];
export const SHINE = '#ffffffa8';

export const SPARK = 'M0-40Q6-6 40 0Q6 6 0 40Q-6 6-40 0Q-6-6 0-40';

function eye(context: Context, x: number, y: number, size: number): void {
  posed(context, { x, y, scaleX: size / 10 }, () => {
    fill(context, oval(0, 0, 11.5), '#24123a55');
    fill(context, oval(0, 0, 10), WHITE);
    fill(context, oval(1.5, 0, 6.4), '#24123a');
    fill(context, oval(-0.5, -2.6, 2.4), WHITE);
  });
}

const TAIL = 'M-20 0Q-32-22-47-20Q-39 0-47 20Q-32 22-20 0Z';

/** Facing right. `marks` paints on the body, and is cut to it. */
const fish =
  (height: number, fins: string, skin: Tones, trim: Tones, marks: Painting): Painting =>
  (context) => {
    const body = oval(9, 0, 37, height);
    fillShaded(context, TAIL, trim, -25, 25);
    fillShaded(context, fins, trim);
    fillShaded(context, body, skin, -height, height);
    posed(context, {}, () => {
      context.clip(body);
      marks(context);
      fill(context, oval(6, 8 - height, 17, 4), SHINE);
    });
    fill(context, 'M10 7Q-2 0-7 10Q0 21 10 7', trim[2]);
    eye(context, 27, -5, 9.5);
    stroke(context, 'M30 11Q36 14 41 9', skin[3], 3);
  };

const CLOWN_BANDS = 'M13-30Q3 0 13 30M-13-30Q-20 0-13 30';

export const foodArt: Painting[] = [
  fish(26, 'M-14-16Q-6-44 24-22ZM-4 20Q-4 40 16 22Z', ORANGE, ORANGE, (context) => {
    stroke(context, CLOWN_BANDS, ORANGE[3], 13);
    stroke(context, CLOWN_BANDS, WHITE, 9);
  }),
  fish(29, 'M26-22Q4-48-22-45Q-8 0-22 45Q4 48 26 22Z', LIME, GOLD, (context) =>
    stroke(context, 'M10-30Q2 0 10 30M-4-30Q-12 0-4 30M-17-30Q-24 0-17 30', LIME[2], 5),
  ),
  fish(22, 'M-16-12Q-16-38 26-18ZM-10 16Q-12 34 14 20Z', VIOLET, GOLD, (context) =>
    fill(context, oval(12, 22, 38, 13), VIOLET[0]),
  ),
  fish(34, 'M-8-28Q4-52 24-28ZM0 30Q6 48 20 30Z', ROSE, VIOLET, (context) => {
    fill(context, oval(12, 32, 36, 17), '#fff3ee');
    stroke(context, 'M-14-12h.1M0-15h.1M-19 2h.1M-5-3h.1M10-8h.1', WHITE, 6);
  }),
];

const STARFISH =
  'M-7-40Q0-51 7-40L16-19 39-16Q51-13 43-4L26 12 30 35Q31 47 20 42L0 31-20 42Q-31 47-30 35L-26 12-43-4Q-51-13-39-16L-16-19Z';

export const bonusArt: Painting[] = [
  (context): void => {
    fillShaded(context, STARFISH, GOLD);
    stroke(context, 'M-2-36-8-20M-36-10-24-12', WHITE, 4);
    stroke(context, 'M35-9h.1M22 33h.1M-22 33h.1M-19 11h.1M19 11h.1', ORANGE[1], 6);
    eye(context, -10, -2, 8);
    eye(context, 10, -2, 8);
    fill(context, 'M-8 11H8Q7 21 0 21T-8 11', GOLD[3]);
  },
];

const CROSS = 'M-8 0 8 16M8 0-8 16';

export const trashArt: Painting[] = [
  (context): void => {
    fillShaded(context, 'M-23-25-12-47 2-42 6-48 21-39 12-24Z', TIN, -50, -15);
    fillShaded(context, 'M-26-24H26V-2L19 8 26 16V38Q0 50-26 38V12L-21 4-26-4Z', TIN);
    fill(context, 'M-26-11Q0-3 26-11V-2L19 8 26 16V27Q0 37-26 27V12L-21 4-26-4Z', RUST[1]);
    fillShaded(context, oval(0, -23, 24, 5), SACK, -10, -40);
    stroke(context, CROSS, TIN[0], 6);
  },
  (context): void => {
    fillShaded(context, 'M-7-44H7V-26Q21-18 21-4V44L11 34 4 47-5 35-13 45-21 36V-4Q-21-18-7-26Z', GLASS);
    fillShaded(context, 'M-9-47H9V-41H-9Z', RUST);
    fill(context, 'M-21-6H21V23H-21Z', '#e6dfc4');
    stroke(context, CROSS, RUST[2], 6);
    stroke(context, 'M-14-12Q-12-18-5-21', SHINE, 3);
  },
  (context): void => {
    fillShaded(context, 'M-5-22-24-41-9-39-3-47 5-39 22-44 6-22Z', SACK, -50, -10);
    fillShaded(context, 'M-7-23-27-10-38 14-34 27-38 39-14 45 12 42 37 43 35 25 39 12 26-11 7-23Z', SACK);
    stroke(context, 'M-8-23H8', RUST[0], 6);
    stroke(context, 'M-13-12-23-3-28 11M14-11 22 0', '#ffffff55', 3);
    posed(context, { y: 8 }, () => stroke(context, CROSS, TIN[0], 6));
  },
];

/** Marks a brand's trash, which could be mistaken for one of its products. */
export const warningArt =
  (danger: string, line: string): Painting =>
  (context) => {
    stroke(context, oval(0, 0, 42), line, 16);
    fill(context, oval(0, 0, 42), danger);
    stroke(context, 'M-16-16 16 16M16-16-16 16', line, 13);
  };

/** Half of a heart, broken down the middle. */
export const heartHalfArt =
  (tones: Tones): Painting =>
  (context) =>
    fillShaded(context, 'M0-22C-14-48-48-36-44-6Q-40 18 0 42L-8 18 2 4-9-8Z', tones);

export const coinArt: Painting = (context) => {
  fillShaded(context, oval(0, 0, 42), GOLD);
  stroke(context, oval(0, 0, 31), GOLD[2], 5);
  posed(context, { scaleX: 0.45 }, () => fill(context, STARFISH, GOLD[2]));
  stroke(context, 'M-33-14Q-27-29-13-34', WHITE, 5);
};
