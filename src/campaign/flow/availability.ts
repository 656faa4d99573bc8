/** What has sold out, as learnt at Play, and what the player is told of it. */
import { blockedBy, PRIZE_NAMES, type PrizeName } from '../../core/prizes.js';
import type { RunResponse, StatusResponse } from '../../protocol/messages.js';
import type { FlowContext } from './context.js';
import type { PageReward } from './host.js';

/** The message stays for a moment into the run, and then leaves the board clear. */
const ANNOUNCEMENT_MS = 6000;

export class Availability {
  readonly #context: FlowContext;
  /** The names of the rewards that the server last said were out of codes. */
  #soldOutNames: string[] = [];
  #cancelAnnouncement: (() => void) | undefined;

  constructor(context: FlowContext) {
    this.#context = context;
  }

  /** Something has just been found to be sold out. */
  get isAnnouncing(): boolean {
    return !!this.#cancelAnnouncement;
  }

  /** The page's rewards that this player cannot get. One that they have, or that is held for them, is not among them. */
  get soldOutRewards(): PageReward[] {
    const context = this.#context;
    const { rewards } = context.store.read();
    return context.rewards().filter(({ name }) => {
      const won = rewards[name];
      return won ? won.reason === 'sold-out' : this.#soldOutNames.includes(name);
    });
  }

  /** The prizes that the server leaves out of its runs, and those whose rewards have gone since. */
  get soldOutPrizes(): PrizeName[] {
    const context = this.#context;
    const soldOut = this.soldOutRewards.map(({ name }) => name);
    return PRIZE_NAMES.filter((prize) => {
      const rewards = context.rewards().filter((reward) => reward.prize === prize);
      const hasNoneLeft = rewards.length && rewards.every(({ name }) => soldOut.includes(name));
      return hasNoneLeft || context.store.read().missingPrizes?.includes(prize);
    });
  }

  /** Either answer may be missing. Returns whether a prize that the page offered has just gone. */
  learn(status: StatusResponse | undefined, ticket: RunResponse | undefined): boolean {
    const context = this.#context;
    const [namesBefore, prizesBefore] = [this.soldOutRewards.map(({ name }) => name), this.soldOutPrizes];
    if (status) {
      this.#soldOutNames = status.rewards.filter(({ available }) => !available).map(({ name }) => name);
    }
    // The ticket's settings tell of prizes with the first release's server too.
    const missingPrizes = ticket && PRIZE_NAMES.filter((prize) => blockedBy(ticket.settings, prize));
    if (missingPrizes) context.store.update((saved) => (saved.missingPrizes = missingPrizes));

    const isPrizeGone = this.soldOutPrizes.some(
      (prize) => !prizesBefore.includes(prize) && context.offersPrize(prize),
    );
    if (isPrizeGone || this.soldOutRewards.some(({ name }) => !namesBefore.includes(name))) this.#announce();
    return isPrizeGone;
  }

  #announce(): void {
    const context = this.#context;
    this.#cancelAnnouncement?.();
    this.#cancelAnnouncement = context.clock.setTimer(() => {
      this.#cancelAnnouncement = undefined;
      context.changed();
    }, ANNOUNCEMENT_MS);
    context.changed();
  }
}
