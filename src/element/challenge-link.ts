/**
 * A challenge as a link carries it: `challenge=1.<tag>.<score>.<seed>.<checksum>`, where 1 is the version.
 * Players keep these links, so a later version must still read this one.
 */
import { createRandom } from '../core/random.js';

export interface Challenge {
  /** The score to beat. */
  score: number;
  /** Empty where the server chooses the seeds. */
  seed: string;
}

export const CHALLENGE_PARAMETER = 'challenge';

/** The checksum finds a link that was cut short or mistyped. It is no signature: anyone can make a link. */
export function writeChallenge(tag: string, { score, seed }: Challenge): string {
  const text = `1.${tag}.${score}.${seed}.`;
  return text + createRandom(text).below(1e6);
}

/** Gives nothing for a damaged link, another version's or another game's. */
export function readChallenge(tag: string, query: string): Challenge | undefined {
  const text = new URLSearchParams(query).get(CHALLENGE_PARAMETER) ?? '';
  const [, score, seed = ''] = /\.([1-9]\d{0,11})\.(.*)\./.exec(text) ?? [];
  const challenge = { score: Number(score), seed };
  return score && text === writeChallenge(tag, challenge) ? challenge : undefined;
}
