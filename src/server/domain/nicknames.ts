/** Checks a nickname, which is the only text from a player that is shown publicly. */
import { LONGEST_NICKNAME } from '../../protocol/limits.js';
import { RequestError } from './request-error.js';

/** Control characters, lone surrogates and text-direction overrides. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{S}\p{P}]/u;
const EMAIL = /\S@\S+\.\p{L}{2}/u;
const LOOK_ALIKES: Record<string, string> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
};

/** Removes the case, accents, spacing and look-alike digits that could hide a blocked word. */
const normalize = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[013457@$]/g, (character) => LOOK_ALIKES[character]!)
    .replace(/[^\p{L}\p{N}\p{Extended_Pictographic}]/gu, '');

/** The nickname as it will be shown. */
export function readNickname(given: string, blockedWords: readonly string[]): string {
  const nickname = given.normalize('NFC').replace(/\s+/g, ' ').trim();
  if ([...nickname].length > LONGEST_NICKNAME || !VISIBLE.test(nickname) || UNPRINTABLE.test(nickname))
    throw new RequestError('bad-nickname', `A nickname is 1 to ${LONGEST_NICKNAME} visible characters.`);
  if (EMAIL.test(nickname))
    throw new RequestError('bad-nickname', 'A nickname is public, so it cannot be an email address.');
  const written = normalize(nickname);
  if (blockedWords.map(normalize).some((word) => word && written.includes(word)))
    throw new RequestError('bad-nickname', 'That nickname is not allowed.');
  return nickname;
}
