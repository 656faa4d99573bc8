/** Picks entries from public numbers, by the method of RFC 3797. */
import { createHash } from 'node:crypto';
import { RequestError } from '../request-error.js';

const MAX_SOURCE_LENGTH = 1000;

/**
 * The whole numbers of one public source, as typed. A comma with no space after it is refused,
 * since 9,319 could be one number or two, and a draw is run only once.
 */
export function readNumbers(text: string): string[] {
  if (text.length > MAX_SOURCE_LENGTH)
    throw new RequestError('bad-request', `A source's numbers may take ${MAX_SOURCE_LENGTH} characters.`);
  const numbers = text.trim().split(/,?\s+/);
  if (numbers.every((number) => /^\d+$/.test(number))) return numbers;
  throw new RequestError('bad-request', `"${text}" must be whole numbers with spaces between, as "2 5 12".`);
}

/** The order of the sources counts, and that of the numbers in one source does not. */
export function keyOf(sources: string[]): string {
  const partOf = (source: string): string =>
    readNumbers(source)
      .map(BigInt)
      .sort((one, other) => Number(one - other))
      .map((number) => `${number}.`)
      .join('');
  return sources.map((source) => `${partOf(source)}/`).join('');
}

export function hashOfPick(key: string, index: number): string {
  const counter = Buffer.alloc(2);
  counter.writeUInt16BE(index);
  return createHash('md5').update(counter).update(key).update(counter).digest('hex');
}

/** The places in the list, from 1, in the order picked. */
export function pickPositions(key: string, entryCount: number, pickCount: number): number[] {
  const picks: number[] = [];
  const sorted: number[] = [];
  for (let index = 0; index < pickCount; index++) {
    let position = 1 + Number(BigInt(`0x${hashOfPick(key, index)}`) % BigInt(entryCount - index));
    // That counts only the entries left, so step over each earlier pick that comes before it.
    let before = 0;
    for (; before < sorted.length && sorted[before]! <= position; before++) position++;
    sorted.splice(before, 0, position);
    picks.push(position);
  }
  return picks;
}
