/** What can still be won, as learnt at Play, and what the player is told of it. */
import { blockedBy, PRIZE_NAMES, type PrizeName } from '../../core/prizes.js';
import type { RewardStatus, RunResponse, StatusResponse } from '../../protocol/messages.js';
import type { FlowContext } from './context.js';
import type { PageReward } from './host.js';
import { rewardKey } from './rewards.js';

const DAY_MS = 86_400_000;
const PERIOD_MS = { day: DAY_MS, week: 7 * DAY_MS };

/** The message stays for a moment into the run, and then leaves the board clear. */
const ANNOUNCEMENT_MS = 6000;

export interface Availability {
  /** Something has just been found to be sold out. */
  isAnnouncing?: boolean;
  /** The page's rewards that this player cannot get. One that they have, or that is held for them, is not among them. */
  soldOutRewards(): PageReward[];
  /** The prizes that the server leaves out of its runs, and those whose rewards have gone since. */
  soldOutPrizes(): PrizeName[];
  /** The lowest `min-score` that is enough for a reward that this player can still win, or 0. */
  nextGoal(): number;
  /** Either answer may be missing. Returns whether a prize that the page offered has just gone. */
  learn(status: StatusResponse | undefined, ticket: RunResponse | undefined): boolean;
}

export function createAvailability(context: FlowContext): Availability {
  const { clock, viewChanged, readSaved, updateSaved } = context;
  let lastStatus: StatusResponse | undefined;
  let cancelAnnouncement: (() => void) | undefined;

  const statusOf = (name: string): RewardStatus | undefined =>
    lastStatus?.rewards.find((reward) => reward.name === name);

  function isSoldOut({ name }: PageReward): boolean | undefined {
    const won = readSaved().rewards[name];
    return won ? won.reason === 'sold-out' : statusOf(name)?.available === false;
  }

  const soldOutRewards = (): PageReward[] => context.pageRewards().filter(isSoldOut);

  const soldOutPrizes = (): PrizeName[] =>
    PRIZE_NAMES.filter((prize) => {
      const rewards = context.pageRewards().filter((reward) => reward.prize === prize);
      return (rewards.length && rewards.every(isSoldOut)) || readSaved().missingPrizes?.includes(prize);
    });

  /** The page does not know the server's calendar, so only a whole day or week is sure to have renewed a reward. */
  function canBeWon(reward: PageReward): boolean {
    const won = readSaved().rewards[rewardKey(reward)];
    const status = statusOf(reward.name);
    const isDue =
      !won || won.reason === 'not-now' || clock.now() - won.at! >= PERIOD_MS[status?.per as 'day'];
    return isDue && status?.available !== false;
  }

  const availability: Availability = {
    nextGoal: () =>
      context
        .pageRewards()
        .filter((reward) => reward.minScore && !reward.prize && canBeWon(reward))
        .sort((a, b) => a.minScore - b.minScore)[0]?.minScore ?? 0,
    soldOutRewards,
    soldOutPrizes,
    learn(status, ticket): boolean {
      const namesBefore = soldOutRewards().map(({ name }) => name);
      const prizesBefore = soldOutPrizes();
      lastStatus = status ?? lastStatus;
      // The ticket's settings tell of prizes with the first release's server too.
      if (ticket)
        updateSaved(
          (saved) =>
            (saved.missingPrizes = PRIZE_NAMES.filter(
              (prize) => blockedBy(ticket.settings, prize) && !ticket.lockedPrizes?.includes(prize),
            )),
        );

      const isPrizeGone = soldOutPrizes().some(
        (prize) => !prizesBefore.includes(prize) && context.offersPrize(prize),
      );
      if (isPrizeGone || soldOutRewards().some(({ name }) => !namesBefore.includes(name))) {
        availability.isAnnouncing = true;
        cancelAnnouncement?.();
        cancelAnnouncement = clock.setTimer(() => {
          availability.isAnnouncing = false;
          viewChanged();
        }, ANNOUNCEMENT_MS);
        viewChanged();
      }
      return isPrizeGone;
    },
  };
  return availability;
}
