/** What the server is asked at Play: whether it is open, what is left, and a ticket for the run. */
import type { RunResponse, StatusResponse } from '../../protocol/messages.js';
import type { RequestError } from '../client/request.js';
import type { Availability } from './availability.js';
import type { FlowContext } from './context.js';
import type { Schedule } from './schedule.js';

/** The run waits for this long, so that the player can read that a prize has gone. */
export const READING_MS = 2000;

export class Admission {
  readonly #context: FlowContext;
  readonly #schedule: Schedule;
  readonly #availability: Availability;

  constructor(context: FlowContext, schedule: Schedule, availability: Availability) {
    this.#context = context;
    this.#schedule = schedule;
    this.#availability = availability;
  }

  /**
   * Gives no ticket if the server is closed or out of reach, or while `isGated()` says that the form comes first.
   * It never rejects.
   */
  async request(isGated: () => boolean, isNewVisitor = false): Promise<RunResponse | undefined> {
    const { host, store, player } = this.#context;
    const id = isGated() ? store.read().player : player.id();
    const [status, ticket] = await Promise.all([
      this.#requestStatus(id, isGated()),
      isGated() ? undefined : this.#requestTicket(),
    ]);
    if (!isNewVisitor && (status?.erased || ticket?.erased)) {
      player.forget(id);
      return this.request(isGated, true);
    }
    // A ticket is the server's word that it is open.
    if (!ticket) this.#schedule.hear(status?.state);
    const isPrizeGone = this.#availability.learn(status, ticket);
    if (isPrizeGone && ticket) await new Promise<void>((resolve) => host.clock.setTimer(resolve, READING_MS));
    return ticket;
  }

  async #requestStatus(player: string | undefined, isGated: boolean): Promise<StatusResponse | undefined> {
    try {
      const status = await this.#context.server.status({ player });
      return Array.isArray(status.rewards) ? status : undefined;
    } catch (error) {
      // The first release's server has no such route, and says that it is closed only by refusing a ticket.
      if (isGated && (error as RequestError).code === 'not-found') await this.#requestTicket();
      return undefined;
    }
  }

  async #requestTicket(): Promise<RunResponse | undefined> {
    const { host, server, player } = this.#context;
    try {
      return await server.requestRun({ player: player.id() });
    } catch (error) {
      const { code, message } = error as RequestError;
      if (!this.#schedule.hear(code))
        host.warn({ message: `${message} Runs are practice meanwhile.`, attribute: 'endpoint' });
      return undefined;
    }
  }
}
