/** Whether so many edits turn one word into the other; swapping two neighbours counts as one. */
function isWithin(from: string, to: string, edits: number): boolean {
  if (Math.abs(from.length - to.length) > edits) return false;
  if (from === to) return true;
  if (from[0] === to[0]) return isWithin(from.slice(1), to.slice(1), edits);
  const isSwapped = from[0] === to[1] && from[1] === to[0];
  return (
    isWithin(from.slice(1), to.slice(1), edits - 1) ||
    isWithin(from.slice(1), to, edits - 1) ||
    isWithin(from, to.slice(1), edits - 1) ||
    (isSwapped && isWithin(from.slice(2), to.slice(2), edits - 1))
  );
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
  const known = names.map(normalize);
  for (let edits = 0; edits <= Math.min(3, word.length / 4); edits++) {
    const close = names.find((_, index) => isWithin(word, known[index]!, edits));
    if (close) return close;
  }
  return undefined;
}
