/** The campaign's dealings with its server. What is owed is saved first, and sent until it is answered. */
import { randomId } from '../../browser/random-id.js';
import type { Replay } from '../../core/run.js';
import type { RunOptions } from '../../element/events.js';
import type { Flow } from './steps.js';
import type { Fields } from '../elements/lead-form.js';
import { callServer, type Refusal } from '../client/request.js';
import type { Errand, Ticket, Won } from '../client/saved.js';
import { rewardKeys } from './rewards.js';

/** Well inside the ten seconds for which a game holds its start. */
const TICKET_TIMEOUT_MS = 4000;
const FIRST_RETRY_MS = 4000;
const LONGEST_RETRY_MS = 300_000;

export interface Courier {
  status: 'idle' | 'sending' | 'unsent' | 'refused';
  /** Rises with each thing that the server accepts, so that a ranking knows to look again. */
  deliveries: number;
  requestRun(): Promise<Ticket & RunOptions>;
  sendLead(lead: Fields): Promise<void>;
  sendNickname(nickname: string): Promise<void>;
  /** Saves a run to be sent, in the place of any earlier state of it. */
  keep(ticket: Ticket, replay: Replay): void;
  /** Sends all that is owed, after whatever is already on its way. */
  deliver(): void;
  stop(): void;
}

export function createCourier(flow: Flow): Courier {
  const { store, part } = flow;
  const { values, warn } = part;
  let work = Promise.resolve();
  let retry: ReturnType<typeof setTimeout> | undefined;
  let retryMs = FIRST_RETRY_MS;
  let isStopped = false;

  function player(): string {
    if (!store.read().player) store.update((saved) => (saved.player = randomId()));
    return store.read().player!;
  }

  const post = <Answer>(
    { runId, token }: Ticket,
    action: 'result' | 'claim',
    body?: object,
  ): Promise<Answer> =>
    callServer(values.endpoint, `/runs/${encodeURIComponent(runId)}/${action}`, { token, ...body });

  const forget = ({ runId }: Ticket): void =>
    store.update((saved) => (saved.errands = saved.errands.filter((errand) => errand.runId !== runId)));

  async function deliverOne({ replay, ...ticket }: Errand): Promise<void> {
    if (replay) {
      const { rewards } = await post<{ rewards: string[] }>(ticket, 'result', { replay });
      courier.deliveries++;
      store.update((saved) => {
        saved.ticket = ticket;
        for (const name of rewards) saved.rewards[name] ??= {};
        saved.errands = saved.errands.map((errand) => (errand.runId === ticket.runId ? ticket : errand));
      });
      for (const name of rewards) {
        if (!rewardKeys(flow).includes(name))
          warn({
            message: `The server's reward "${name}" has no <game-reward> of that name.`,
            attribute: 'endpoint',
          });
      }
      if (!rewards.length) return forget(ticket);
    }
    // The form still stands between the player and their rewards.
    if (flow.needsLead) return;
    const { rewards } = await post<{ rewards: (Won & { name: string })[] }>(ticket, 'claim');
    store.update((saved) => {
      // Winning a reward again is answered with no code, which must not cost the player the one they have.
      for (const { name, code, reason } of rewards) {
        if (!saved.rewards[name]?.code) saved.rewards[name] = { ...saved.rewards[name], code, reason };
      }
    });
    forget(ticket);
  }

  async function deliverAll(): Promise<void> {
    clearTimeout(retry);
    let status: Courier['status'] = 'idle';
    for (const errand of store.read().errands) {
      try {
        await deliverOne(errand);
      } catch (error) {
        const { isFinal, message } = error as Refusal;
        warn({ message: `A run was not accepted. ${message}`, attribute: 'endpoint' });
        if (isFinal) forget(errand);
        if (status !== 'unsent') status = isFinal ? 'refused' : 'unsent';
      }
    }
    courier.status = status;
    if (status === 'unsent' && !isStopped) retry = setTimeout(courier.deliver, retryMs);
    retryMs = status === 'unsent' ? Math.min(LONGEST_RETRY_MS, retryMs * 2) : FIRST_RETRY_MS;
    flow.update();
  }

  const courier: Courier = {
    status: 'idle',
    deliveries: 0,
    requestRun: () => callServer(values.endpoint, '/runs', { player: player() }, TICKET_TIMEOUT_MS),
    sendLead: (lead) => callServer(values.endpoint, '/leads', { player: player(), lead }),
    async sendNickname(nickname): Promise<void> {
      await post(store.read().ticket!, 'claim', { nickname });
      courier.deliveries++;
    },
    keep({ runId, token }, replay): void {
      store.update((saved) => {
        saved.errands = [
          ...saved.errands.filter((errand) => errand.runId !== runId),
          { runId, token, replay },
        ];
      });
    },
    deliver(): void {
      isStopped = false;
      if (!values.endpoint || !store.read().errands.length) return;
      courier.status = 'sending';
      work = work.then(deliverAll);
      flow.update();
    },
    stop(): void {
      isStopped = true;
      clearTimeout(retry);
    },
  };
  return courier;
}
