/** Finds a campaign's blocked words in a nickname, also in disguise, but not in names that only happen to hold them. */
import { remove as replaceConfusables } from 'confusables';

export interface WordLists {
  blockedWords: readonly string[];
  allowedWords: readonly string[];
}

interface Patterns {
  blocked: RegExp[];
  allowed: RegExp;
}

const LONGEST_SHORT_WORD = 3;
const LOOK_ALIKES = ['a4@', 'b8', 'e3€', 'g9', 'i1!|', 'l1|', 'o0', 's5$', 't7+'];
/** What may stand between two letters, once `simplify` has turned all other punctuation into spaces. */
const GAP = '[ _*!|+@$€]';
/** These are written with no spaces, so a word in them is never whole. */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{Extended_Pictographic}]/u;
const WORD_CHARACTER = /[\p{L}\p{N}\p{Extended_Pictographic}@$]/gu;
const FIRST_AND_LAST_NAME = /^\p{Lu}\p{Ll}{2,} \p{Lu}\p{Ll}*$/u;

/** Drops accents and invisible characters, and turns punctuation that is no letter in disguise into a space. */
const simplify = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replaceAll('ß', 'ss')
    .replace(/[^\p{L}\p{N}\p{Extended_Pictographic}_*!|+@$€]+/gu, ' ');

const splitCamelCase = (text: string): string =>
  text.replace(/(?<=\p{Ll}{2})(?=\p{Lu}\p{Ll}{2}|\p{Lu}{3})/gu, '_');

const lettersOf = (word: string): string[] => simplify(word).toLowerCase().match(WORD_CHARACTER) ?? [];

/** A pattern for each letter. A doubled letter often makes another word, as `rapper` does, but a tripled one does not. */
function letterPatterns(letters: string[], mayDouble = false): string[] {
  return letters.map((letter, index) => {
    const alike = LOOK_ALIKES.find((group) => group.includes(letter)) ?? letter;
    const one = `[${alike}${index > 0 && index < letters.length - 1 ? '*' : ''}]`;
    return mayDouble || letter === letters[index - 1] ? `${one}+` : `${one}(?:${one}{2,})?`;
  });
}

/** How a word may be written when it stands alone, and when it is part of a longer one. */
function spellings(word: string): { whole: string[]; inside: string[] } {
  const letters = lettersOf(word);
  const isShort = letters.length <= LONGEST_SHORT_WORD;
  const whole = [letterPatterns(letters, !isShort).join(`${GAP}*`)];
  if (isShort && !UNSPACED.test(word)) return { whole, inside: [] };
  const parts = simplify(word).trim().split(' ');
  const together = parts.map((part) => letterPatterns(lettersOf(part)).join('')).join(`${GAP}*`);
  return { whole, inside: [together, letterPatterns(letters).join(`${GAP}+`)] };
}

const isNumber = (text: string): boolean => /^[\d ]+$/.test(text);
const longestFirst = (words: readonly string[]): string[] =>
  words.filter((word) => lettersOf(word).length).sort((one, other) => other.length - one.length);
const anyOf = (patterns: string[]): string => `(?:${patterns.join('|') || '(?!)'})`;

function compile({ blockedWords, allowedWords }: WordLists): Patterns {
  const words = longestFirst(blockedWords);
  const written = words.filter((word) => !isNumber(word)).map(spellings);
  // A match neither begins nor ends in the middle of a number, so `Ana1990` is Ana and a year.
  const edge = '(?!(?<=\\d)\\d)';
  const blocked = [
    `(?<!\\p{L})${anyOf(written.flatMap(({ whole }) => whole))}(?!\\p{L})`,
    anyOf(written.flatMap(({ inside }) => inside)),
    `(?<number>${anyOf(words.filter(isNumber))})`,
  ];
  const allowed = longestFirst(allowedWords).map((word) =>
    lettersOf(word)
      .map((letter) => `[${letter}]`)
      .join('[ _]*'),
  );
  return {
    blocked: blocked.map((pattern) => new RegExp(edge + pattern + edge, 'giu')),
    allowed: new RegExp(anyOf(allowed), 'giu'),
  };
}

function hasMatch(text: string, { blocked, allowed }: Patterns): boolean {
  const exceptions = [...text.matchAll(allowed)];
  const isInnocent = ({ 0: found, index, groups }: RegExpExecArray): boolean =>
    (isNumber(found) && !groups?.number) ||
    exceptions.some(
      ({ 0: word, index: from }) => from <= index && index + found.length <= from + word.length,
    );
  const [whole, ...others] = blocked.map((pattern) => [...text.matchAll(pattern)]);
  return [...whole!.filter(([found]) => !FIRST_AND_LAST_NAME.test(found)), ...others.flat()].some(
    (match) => !isInnocent(match),
  );
}

const compiled = new WeakMap<WordLists, Patterns>();

export function hasBlockedWord(nickname: string, lists: WordLists): boolean {
  if (!compiled.has(lists)) compiled.set(lists, compile(lists));
  // The second reading takes letters of other alphabets for the Latin ones that they look like.
  return [nickname, replaceConfusables(nickname)].some((reading) =>
    hasMatch(splitCamelCase(simplify(reading)), compiled.get(lists)!),
  );
}
