/** The one thing that a player writes and everyone reads. */
import { Refusal } from './request-error.js';

const LONGEST = 20;

/** Controls, broken pairs, and the marks that turn the rest of a line around. */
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

/** Without the case, accents, spacing and digits that would slip a word past the list. */
const skeleton = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[013457@$]/g, (character) => LOOK_ALIKES[character]!)
    .replace(/[^\p{L}\p{N}\p{Extended_Pictographic}]/gu, '');

/** The nickname as it will be shown. */
export function readNickname(given: string, blockedWords: readonly string[]): string {
  const nickname = given.normalize('NFC').replace(/\s+/g, ' ').trim();
  if ([...nickname].length > LONGEST || !VISIBLE.test(nickname) || UNPRINTABLE.test(nickname))
    throw new Refusal('bad-nickname', `A nickname is 1 to ${LONGEST} visible characters.`);
  if (EMAIL.test(nickname))
    throw new Refusal('bad-nickname', 'A nickname is public, so it cannot be an email address.');
  const written = skeleton(nickname);
  if (blockedWords.map(skeleton).some((word) => word && written.includes(word)))
    throw new Refusal('bad-nickname', 'That nickname is not allowed.');
  return nickname;
}
