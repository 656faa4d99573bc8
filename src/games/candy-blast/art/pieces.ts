/** The five jellies. Each keeps its own features in every mood, so that colour is never the only cue. */
import type { Candy } from '../../../stage/candy/candy.js';
import { fill, oval, posed, stroke, type Context, type Painting } from '../../../stage/paint.js';
import { WHITE } from './palette.js';

/** A jelly's decals, by number. */
export const [CALM, BLINKING, DELIGHTED, WORRIED] = [0, 1, 2, 3];

const INK = '#2a0f2e';
const TONGUE = '#ff7d9c';
const BLUSH = '#ff8fa880';

const SHUT_EYE = 'M-9 1Q0 9 9 1';
const LAUGHING_EYE = 'M-9 4Q0-11 9 4';
const LAUGH = 'M-14 16Q0 19 14 16C14 39-14 39-14 16';
const QUIVER = 'M-11 27Q-6 19 0 25Q6 19 11 27';

/** `features` draws round the right eye, from its centre, and is mirrored for the left. */
function jelly(color: string, eyeSize: number, mouth: string, features: Painting): Candy {
  function eye(context: Context, mood: number, side: number): void {
    fill(context, oval(11, 18, 8, 5), BLUSH);
    if (mood === BLINKING || mood === DELIGHTED) {
      stroke(context, mood === BLINKING ? SHUT_EYE : LAUGHING_EYE, INK, 5);
    } else {
      const pupil = mood === WORRIED ? 4.5 : 8;
      fill(context, oval(0, 0, mood === WORRIED ? 13 : eyeSize), WHITE);
      fill(context, oval(-1, 1, pupil, pupil * 1.15), INK);
      fill(context, oval(-1 - side * pupil * 0.35, -2, pupil * 0.38), WHITE);
    }
    features(context);
  }

  const face =
    (mood: number): Painting =>
    (context) => {
      if (mood === DELIGHTED) {
        fill(context, LAUGH, INK);
        fill(context, oval(0, 28, 7, 4), TONGUE);
      } else {
        if (mood !== WORRIED && mouth.endsWith('Z')) fill(context, mouth, WHITE);
        stroke(context, mood === WORRIED ? QUIVER : mouth, INK, 4);
      }
      for (const side of [-1, 1])
        posed(context, { x: 19 * side, scaleX: side, scaleY: 1 }, () => eye(context, mood, side));
    };
  return { solid: 'ball', color, decals: [CALM, BLINKING, DELIGHTED, WORRIED].map(face) };
}

const brow: Painting = (context) => stroke(context, 'M-10-12 10-19', INK, 6.5);
const moustache: Painting = (context) => fill(context, 'M-19 13C-9 5-4 20 9 14C6 29-13 27-19 19', WHITE);
const glasses: Painting = (context) => stroke(context, 'M-19-1H-15A15 15 0 1 1-15 0M15-2 25-5', INK, 4);
const freckles: Painting = (context) => stroke(context, 'M6 17h.1M12 20h.1M16 15h.1', '#b4500a', 3.5);
const lashes: Painting = (context) => stroke(context, 'M2-13 4-19M9-10 14-15M12-4 19-6', INK, 3.5);

/** Eyebrows, a moustache, glasses, freckles and eyelashes tell them apart. */
export const JELLIES = [
  jelly('#ff2d55', 12, 'M-14 19 15 16C11 35-9 34-14 19Z', brow),
  jelly('#1e9bff', 11, 'M-5 29Q0 33 5 29', moustache),
  jelly('#35d048', 14, 'M-12 21Q0 25 12 21M-6 23V31H6V23Z', glasses),
  jelly('#ffcf1f', 0, 'M-11 15Q0 30 11 15', freckles),
  jelly('#ac4dff', 13, 'M-11 20Q-6 28 0 21Q6 28 11 20', lashes),
];
