/** What a nickname may be in any campaign. */
import { LONGEST_NICKNAME } from './limits.js';

/** Only the server knows the blocked words. So where it refuses a nickname that passes here, the reason is `blocked`. */
export type NicknameProblem = 'too-long' | 'unprintable' | 'email' | 'blocked';

/** Normalising takes time that grows as the square of the length. This leaves room for emoji, accents and padding. */
const LONGEST_INPUT = LONGEST_NICKNAME * 10;

/** Control characters, lone surrogates and text-direction overrides. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{S}\p{P}]/u;

const hasEmail = (nickname: string): boolean => /\S@\S+\.\p{L}{2}/u.test(nickname);

/** The nickname as it will be shown. */
export const tidyNickname = (given: string): string => given.normalize('NFC').replace(/\s+/g, ' ').trim();

export function nicknameProblem(given: string): NicknameProblem | undefined {
  if (given.length > LONGEST_INPUT) return 'too-long';
  const nickname = tidyNickname(given);
  if ([...nickname].length > LONGEST_NICKNAME) return 'too-long';
  if (!VISIBLE.test(nickname) || UNPRINTABLE.test(nickname)) return 'unprintable';
  return hasEmail(nickname) ? 'email' : undefined;
}
