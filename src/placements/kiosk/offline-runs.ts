/** What the kiosk answers in place of a campaign server that is out of reach, from the page's own rewards. */
import { PRIZE_NAMES, withoutPrizes } from '../../core/prizes.js';
import type { ClaimResponse, ResultResponse, RunResponse } from '../../protocol/messages.js';

/** The settings of a `<game-reward>`. */
export interface PageReward {
  name: string;
  for: string;
  minScore: number;
  code: string;
}

/** How a run ended, from the game's events. A stopped run keeps its prizes, and earns nothing by its score alone. */
export interface RunEnd {
  score: number;
  prizes: string[];
  hasEnded: boolean;
}

const OFFLINE_PREFIX = 'offline-';

export const isOfflineRun = (runId: string): boolean => runId.startsWith(OFFLINE_PREFIX);

const withCodes = (rewards: PageReward[]): PageReward[] => rewards.filter(({ code }) => code);

/** Gives nothing where no reward has a code of its own, and the campaign then offers a practice run. */
export function offlineTicket(rewards: PageReward[], id: string): RunResponse | undefined {
  const given = withCodes(rewards);
  if (!given.length) return undefined;
  const lockedPrizes = PRIZE_NAMES.filter(
    (prize) => !given.some((reward) => reward.for.toLowerCase() === prize),
  );
  // An empty seed leaves it to the game. Locked prizes are not announced as sold out.
  return {
    runId: OFFLINE_PREFIX + id,
    token: id,
    seed: '',
    settings: withoutPrizes(lockedPrizes),
    lockedPrizes,
  };
}

export function offlineResult(rewards: PageReward[], { score, prizes, hasEnded }: RunEnd): ResultResponse {
  const earned = withCodes(rewards).filter(
    (reward) =>
      (reward.for ? prizes.includes(reward.for.toLowerCase()) : hasEnded) && score >= reward.minScore,
  );
  return { score, prizes, rewards: earned.map(({ name }) => name), rank: null };
}

/** `message` is for a reward that only the server has codes for. */
export const offlineClaim = (rewards: PageReward[], names: string[], message: string): ClaimResponse => ({
  rewards: names.map((name) => {
    const code = rewards.find((reward) => reward.name === name)?.code;
    return code ? { name, code } : { name, code: null, reason: 'not-now', message };
  }),
});
