/** Checks a nickname, which is the only text from a player that is shown publicly. */
import { LONGEST_NICKNAME } from '../../protocol/limits.js';
import { nicknameProblem, tidyNickname, type NicknameProblem } from '../../protocol/nicknames.js';
import { hasBlockedWord, type WordLists } from './blocked-words.js';
import { RequestError } from './request-error.js';

const MESSAGES: Record<NicknameProblem, string> = {
  'too-long': `A nickname is at most ${LONGEST_NICKNAME} characters.`,
  unprintable: 'A nickname needs visible characters, and no control characters.',
  email: 'A nickname is public, so it cannot be an email address.',
  blocked: 'That nickname has a word that is not allowed.',
};

/** The nickname as it will be shown. */
export function readNickname(given: string, lists: WordLists): string {
  const problem = nicknameProblem(given) ?? (hasBlockedWord(tidyNickname(given), lists) && 'blocked');
  if (problem) throw new RequestError('bad-nickname', MESSAGES[problem]);
  return tidyNickname(given);
}
