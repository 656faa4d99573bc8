/** Who is playing, as far as this browser knows. */
import { emptySaved } from '../client/saved.js';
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

  /** The server has erased this player, who goes on as a new visitor. Another tab may have got here first. */
  forget(id: string | undefined): void {
    if (this.#store.read().player !== id) return;
    const nothing = { player: undefined, lead: undefined, nickname: undefined, ticket: undefined };
    this.#store.update((saved) => Object.assign(saved, emptySaved(), nothing));
  }
}
