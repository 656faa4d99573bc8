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
    const { host, store } = this.#context;
    const { rewards } = store.read();
    return host.rewards().filter(({ name }) => {
      const won = rewards[name];
      return won ? won.reason === 'sold-out' : this.#soldOutNames.includes(name);
    });
  }

  /** The prizes that the server leaves out of its runs, and those whose rewards have gone since. */
  get soldOutPrizes(): PrizeName[] {
    const { host, store } = this.#context;
    const soldOut = this.soldOutRewards.map(({ name }) => name);
    return PRIZE_NAMES.filter((prize) => {
      const rewards = host.rewards().filter((reward) => reward.prize === prize);
      const hasNoneLeft = rewards.length && rewards.every(({ name }) => soldOut.includes(name));
      return hasNoneLeft || store.read().missingPrizes?.includes(prize);
    });
  }

  /** Either answer may be missing. Returns whether a prize that the page offered has just gone. */
  learn(status: StatusResponse | undefined, ticket: RunResponse | undefined): boolean {
    const { host, store } = this.#context;
    const [namesBefore, prizesBefore] = [this.soldOutRewards.map(({ name }) => name), this.soldOutPrizes];
    if (status) {
      this.#soldOutNames = status.rewards.filter(({ available }) => !available).map(({ name }) => name);
    }
    // The ticket's settings tell of prizes with the first release's server too.
    const missingPrizes = ticket && PRIZE_NAMES.filter((prize) => blockedBy(ticket.settings, prize));
    if (missingPrizes) store.update((saved) => (saved.missingPrizes = missingPrizes));

    const isPrizeGone = this.soldOutPrizes.some(
      (prize) => !prizesBefore.includes(prize) && host.offersPrize(prize),
    );
    if (isPrizeGone || this.soldOutRewards.some(({ name }) => !namesBefore.includes(name))) this.#announce();
    return isPrizeGone;
  }

  #announce(): void {
    const { host } = this.#context;
    this.#cancelAnnouncement?.();
    this.#cancelAnnouncement = host.clock.setTimer(() => {
      this.#cancelAnnouncement = undefined;
      host.changed();
    }, ANNOUNCEMENT_MS);
    host.changed();
  }
}
