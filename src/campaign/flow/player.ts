/** Who is playing, as far as this browser knows. */
import type { CampaignStore } from '../client/store.js';
import type { FlowHost } from './host.js';

export class Player {
  readonly #host: FlowHost;
  readonly #store: CampaignStore;

  constructor(host: FlowHost, store: CampaignStore) {
    this.#host = host;
    this.#store = store;
  }

  /** The page has a form, and the player has neither sent nor skipped it. */
  get needsLead(): boolean {
    return !this.#store.read().lead && this.#host.hasLeadForm();
  }

  /** Made at first use, so that nothing is stored for a visitor who does not play. */
  id(): string {
    if (!this.#store.read().player) this.#store.update((saved) => (saved.player = this.#host.randomId()));
    return this.#store.read().player!;
  }
}
