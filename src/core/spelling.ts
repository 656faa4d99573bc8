/** Whether so many edits turn one word into the other; swapping two neighbours counts as one. */
function isWithin(from: string, to: string, edits: number): boolean {
  if (from === to) return true;
  const after = (fromUsed: number, toUsed: number, cost = 1): boolean =>
    edits >= cost && isWithin(from.slice(fromUsed), to.slice(toUsed), edits - cost);
  if (from[0] === to[0]) return after(1, 1, 0);
  return after(1, 1) || after(1, 0) || after(0, 1) || (from[0] === to[1] && from[1] === to[0] && after(2, 2));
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
  for (let edits = 0; edits <= Math.min(3, word.length / 4); edits++) {
    const close = names.find((name) => isWithin(word, normalize(name), edits));
    if (close) return close;
  }
  return undefined;
}
