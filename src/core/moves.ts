/** Inputs as a replay keeps them: ticks since the one before, a letter for the type, and a number unless it is 0. */

/** An hour, the most that `max-seconds` allows. */
export const MAX_TICKS = 216_000;
export const MAX_INPUTS = 100_000;

export interface Move {
  tick: number;
  /** The position of its type among the game's inputs. */
  type: number;
  value: number;
}

const FIRST_LETTER = 'a'.charCodeAt(0);
const MOVE = /^(\d{1,6})([a-z])(-?\d{1,9})?$/;

/** For example `12a 0c 40b-1`. */
export const writeMoves = (moves: readonly Move[]): string =>
  moves
    .map(
      ({ tick, type, value }, index) =>
        `${tick - (moves[index - 1]?.tick ?? 0)}${String.fromCharCode(FIRST_LETTER + type)}${value || ''}`,
    )
    .join(' ');

/** The moves, or what is wrong with them. */
export function readMoves(text: string, typeCount: number, lastTick: number): Move[] | string {
  const words = text ? text.split(' ', MAX_INPUTS + 1) : [];
  if (words.length > MAX_INPUTS) return `It has more than ${MAX_INPUTS} inputs.`;
  const moves: Move[] = [];
  let tick = 0;
  for (const word of words) {
    const [, wait, letter = '', value = 0] = MOVE.exec(word) ?? [];
    const type = letter.charCodeAt(0) - FIRST_LETTER;
    tick += Number(wait);
    if (!(type < typeCount && tick >= 1 && tick <= lastTick)) {
      return `Input ${moves.length + 1} is unreadable or outside the run.`;
    }
    moves.push({ tick, type, value: Number(value) });
  }
  return moves;
}
