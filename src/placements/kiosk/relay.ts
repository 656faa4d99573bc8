/** The campaign's `fetch` in a kiosk. It queues each lead, and answers for a server that is out of reach. */
import type { Transport } from '../../campaign/client/request.js';
import type { Lead, ResultResponse } from '../../protocol/messages.js';
import type { QueuedRequest } from './leads/queue-store.js';
import type { Queue } from './leads/queue.js';
import { isOfflineRun, offlineClaim, offlineResult, offlineTicket } from './offline-runs.js';
import type { PageReward, RunEnd } from './offline-runs.js';

/** How long a visitor waits for the answer to a form. The request goes on after that. */
export const LEAD_WAIT_MS = 4000;

/** What is known of one visitor. A reset replaces it, so that a late answer cannot reach the next. */
export interface Visit {
  /** Of the form that was last submitted. */
  fields?: Lead;
  /** The queued request that holds it. */
  leadId?: string;
  /** The id of the last ticket. */
  runId?: string;
  runEnds: Map<string | undefined, RunEnd>;
  isUnranked?: boolean;
  /** By run, the rewards that its claim should bring, and whether the kiosk decided that. */
  claims: Map<string, { names: string[]; isOwn: boolean }>;
}

export const newVisit = (): Visit => ({ runEnds: new Map(), claims: new Map() });

export interface RelayHost extends Transport {
  queue: Queue;
  randomId(): string;
  currentVisit(): Visit;
  campaignSettings(): { endpoint: string; leadSend: string };
  pageRewards(): PageReward[];
  noCodeText(): string;
  onChange(): void;
}

const accepted = (): Response => new Response(null, { status: 204 });

/** The campaign tells the visitor that the server cannot be reached. */
const answer = (body: object | undefined): Response => {
  if (!body) throw new Error('The server cannot be reached.');
  return new Response(JSON.stringify(body));
};

export function createRelay(host: RelayHost): Transport['fetch'] {
  const { queue, clock } = host;

  /** Gives nothing if the server is out of reach or failing, or if something else answered for it. */
  async function askServer(url: string, init: RequestInit): Promise<[Response, unknown] | []> {
    try {
      const response = await host.fetch(url, init);
      return response.status < 500 ? [response, await response.clone().json()] : [];
    } catch {
      return [];
    }
  }

  const tryBriefly = (id: string): ReturnType<Queue['tryOne']> =>
    new Promise((resolve) => {
      const cancel = clock.setTimer(() => resolve(undefined), LEAD_WAIT_MS);
      void queue.tryOne(id).then(resolve).finally(cancel);
    });

  async function sendLead(visit: Visit, request: Parameters<Queue['add']>[0]): Promise<Response> {
    const id = (visit.leadId = queue.add(request));
    const { status, response } = (await tryBriefly(id)) ?? {};
    // A visitor who is still here is shown the refusal, and can mend the form.
    if (status === 'refused' && visit === host.currentVisit()) queue.remove(id);
    host.onChange();
    return response ?? accepted();
  }

  async function sendForm(visit: Visit, url: string, { signal, ...init }: RequestInit): Promise<Response> {
    const { body } = init;
    // A file is not stored, so its form is sent now or not at all.
    if (body instanceof FormData && [...body.values()].some((value) => (value as File).size))
      return host.fetch(url, { ...init, signal });
    const encoded = new Response(body);
    const type = encoded.headers.get('content-type');
    const stored = { ...init, headers: { ...init.headers, ...(type && { 'content-type': type }) } };
    return sendLead(visit, {
      kind: host.campaignSettings().leadSend === 'blind' ? 'blind-form' : 'form',
      url,
      fields: visit.fields ?? {},
      init: { ...stored, body: type ? await encoded.text() : undefined },
    });
  }

  async function startRun(visit: Visit, url: string, init: RequestInit): Promise<Response> {
    const [response, given] = await askServer(url, init);
    const ticket = given ?? offlineTicket(host.pageRewards(), host.randomId());
    visit.runId = (ticket as { runId?: string } | undefined)?.runId;
    visit.isUnranked = !response && !!ticket;
    host.onChange();
    return response ?? answer(ticket);
  }

  async function sendResult(
    visit: Visit,
    runId: string,
    url: string,
    { signal, ...init }: QueuedRequest['init'],
  ): Promise<Response> {
    // The campaign sends a result again while the form waits, and the first answer stands.
    const known = visit.claims.get(runId);
    const end = visit.runEnds.get(runId) ?? { score: 0, prizes: [], hasEnded: false };
    const own = offlineResult(host.pageRewards(), end);
    if (!isOfflineRun(runId) && !known?.isOwn) {
      const [response, given] = await askServer(url, { ...init, signal });
      const { rewards, unavailable } = (given ?? {}) as Partial<ResultResponse>;
      const names = rewards?.filter((name) => !unavailable?.some((each) => each.name === name));
      if (names) visit.claims.set(runId, { names, isOwn: false });
      // With no code to give, it is left to the campaign, which tries again.
      if (response || known || !own.rewards.length) return response ?? answer(undefined);
      queue.add({ kind: 'result', url, init });
      visit.isUnranked = true;
      host.onChange();
    }
    visit.claims.set(runId, { names: own.rewards, isOwn: true });
    return answer(own);
  }

  async function claim(visit: Visit, runId: string, url: string, init: RequestInit): Promise<Response> {
    const { names = [], isOwn = isOfflineRun(runId) } = visit.claims.get(runId) ?? {};
    const { nickname } = JSON.parse(init.body as string) as { nickname?: string };
    const isLeadWaiting = (): boolean => queue.isWaiting(visit.leadId);
    // The server tells people apart by the form, so that has to be there first.
    if (!isOwn && isLeadWaiting()) await tryBriefly(visit.leadId!);
    const [response] = isOwn || isLeadWaiting() ? [] : await askServer(url, init);
    const own = offlineClaim(host.pageRewards(), names, host.noCodeText());
    // Only the server can take a nickname.
    return response ?? answer(!nickname && (isOwn || own.rewards.some(({ code }) => code)) ? own : undefined);
  }

  return async (address, init) => {
    const url = String(address);
    const visit = host.currentVisit();
    if (!host.campaignSettings().endpoint) return sendForm(visit, url, init);
    const [, runId = '', route] = /\/(?:runs\/([^/]+)\/)?(runs|result|claim|leads)$/.exec(url) ?? [];
    if (route === 'runs') return startRun(visit, url, init);
    if (route === 'result') return sendResult(visit, runId, url, init as QueuedRequest['init']);
    if (route === 'claim') return claim(visit, runId, url, init);
    if (route !== 'leads') return host.fetch(url, init);

    const body = init.body as string;
    // The campaign sends a form again if its visitor left before the answer.
    if (queue.leads().some((lead) => lead.init.body === body && !lead.refused)) return accepted();
    const fields = (JSON.parse(body) as { lead: Lead }).lead;
    // The campaign's own timeout is not stored.
    const request = { kind: 'lead', url, fields, init: { ...init, body, signal: undefined } } as const;
    // One that an earlier visitor left has nobody to be shown a refusal.
    const isThisVisitor = JSON.stringify(fields) === JSON.stringify(visit.fields);
    return sendLead(isThisVisitor ? visit : newVisit(), request);
  };
}
