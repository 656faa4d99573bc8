import { range } from './math.js';

/** Edits needed to turn one word into the other; swapping two neighbours counts as one. */
function editDistance(from: string, to: string): number {
  let twoBack: number[] = [];
  let previous = range(to.length + 1);
  for (let row = 1; row <= from.length; row++) {
    const current = [row];
    for (let column = 1; column <= to.length; column++) {
      const swapped =
        row > 1 && column > 1 && from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      current[column] = Math.min(
        previous[column]! + 1,
        current[column - 1]! + 1,
        previous[column - 1]! + Number(from[row - 1] !== to[column - 1]),
        swapped ? twoBack[column - 2]! + 1 : Infinity,
      );
    }
    twoBack = previous;
    previous = current;
  }
  return previous[to.length]!;
}

const normalize = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[-_]/g, '')
    .replace(/img$/, 'image')
    .replace(/[1-5]/, (digit) => 'one two three four five'.split(' ')[+digit - 1]!);

/** The name that was probably meant. Short names allow fewer edits, or `id` and `slot` would match something. */
export function likelyName(written: string, names: readonly string[]): string | undefined {
  if (names.includes(written)) return written;
  const shortened = written !== 'title' && names.find((name) => name.endsWith(`-${written}`));
  if (shortened) return shortened;
  const word = normalize(written);
  let maxEdits = Math.min(3, Math.floor(word.length / 4));
  let best: string | undefined;
  for (const name of names) {
    if (Math.abs(normalize(name).length - word.length) > maxEdits) continue;
    const distance = editDistance(word, normalize(name));
    if (distance <= maxEdits) [best, maxEdits] = [name, distance - 1];
  }
  return best;
}
