/** The lead step: sends what the player typed, and moves on to the game or the reward. */
import type { Lead } from '../../protocol/messages.js';
import type { RequestError } from '../client/request.js';
import { postLead } from '../client/routes.js';
import type { FlowContext } from './context.js';
import type { Delivery } from './delivery.js';
import { playerId } from './player.js';
import type { Schedule } from './schedule.js';
import type { Steps } from './steps.js';

/** `stillSending` has lasted long enough that the player should be told to wait. */
export type LeadNotice = 'sending' | 'stillSending' | 'leadFailed' | 'badLead';

const SLOW_MS = 10_000;
/** Long, since a handler that is given up on may still store the lead, and the next try would double it. */
const TIMEOUT_MS = 60_000;

/** One press of a valid form's button. */
export interface LeadSubmission {
  fields: Lead;
  /** Tells the page, and settles when the page's own work on the lead is done. */
  notifyPage(): Promise<unknown>;
  /** Posts to the form's own action. Used only without a server. */
  postToAction(signal: AbortSignal): Promise<void>;
}

/** Each sends a form that someone left unsent. In memory only, since a campaign never stores form values. */
export type FormerLeads = Set<() => Promise<void>>;

export interface LeadStep {
  notice?: LeadNotice;
  /** Why the server refused the last try for good. */
  refusal?: RequestError;
  isSending(): boolean;
  /** Never rejects: a failure shows in `notice`. */
  submit(submission: LeadSubmission): Promise<void>;
  /** The lead has arrived, by our request or by a third party's. */
  accept(): void;
  skip(): void;
  /** Tries again with what was submitted while the server was away. */
  resend(): void;
  /** Gives up this person's unsent form, to be sent from `formerLeads`. */
  handOver(): void;
}

export function createLeadStep(
  context: FlowContext,
  schedule: Schedule,
  delivery: Delivery,
  steps: Steps,
  formerLeads: FormerLeads,
): LeadStep {
  const { settings, clock, warn, viewChanged, readSaved, updateSaved } = context;
  /** Sends again what the server has not accepted yet. */
  let unsent: (() => Promise<void>) | undefined;

  /** By this tab or by another. */
  const isSent = (): boolean => readSaved().lead === 'sent';

  function sendToServer(fields: Lead): Promise<void> {
    // Another person may be here, with another token, by the time that it is sent again.
    const server = { ...context, settings: { ...settings } };
    const player = playerId(context);
    unsent = (): Promise<void> => postLead(server, { player, lead: fields });
    return unsent();
  }

  function finish(outcome: 'sent' | 'skipped'): void {
    updateSaved((saved) => (saved.lead = outcome));
    lead.notice = unsent = undefined;
    delivery.send();
    if (steps.isAtGate()) context.startGame();
    viewChanged();
  }

  const lead: LeadStep = {
    isSending: () => lead.notice === 'sending' || lead.notice === 'stillSending',
    async submit({ fields, notifyPage, postToAction }) {
      if (lead.isSending()) return;
      if (isSent()) return lead.accept();
      lead.notice = 'sending';
      lead.refusal = undefined;
      viewChanged();
      const request = new AbortController();
      const cancelSlow = clock.setTimer(() => {
        lead.notice &&= 'stillSending';
        viewChanged();
      }, SLOW_MS);
      let cancelTimeout!: () => void;
      const timeout = new Promise((_, reject) => {
        cancelTimeout = clock.setTimer(() => reject(new Error('It timed out.')), TIMEOUT_MS);
      });
      try {
        // The page's own work comes first, so that a try which it fails has posted nothing.
        await Promise.race([timeout, notifyPage()]);
        await Promise.race([
          timeout,
          settings.endpoint ? sendToServer(fields) : postToAction(request.signal),
        ]);
        lead.accept();
      } catch (error) {
        // The page's own work may reject with anything.
        const { code, isFinal, message = '' } = (error ?? {}) as Partial<RequestError>;
        request.abort();
        lead.notice = code === 'bad-lead' ? 'badLead' : 'leadFailed';
        if (isFinal) unsent = undefined;
        if (!schedule.hear(code) && isFinal) lead.refusal = error as RequestError;
        warn(`The form could not be sent. ${message}`);
        viewChanged();
      }
      cancelSlow();
      cancelTimeout();
    },
    accept() {
      if (!isSent()) context.track('game_lead');
      finish('sent');
    },
    skip: () => finish(isSent() ? 'sent' : 'skipped'),
    resend() {
      // The player has been told of a failure already, and the next run's end tries again.
      if (!isSent()) unsent?.().then(lead.accept, () => undefined);
      for (const send of formerLeads) {
        formerLeads.delete(send);
        send().catch(({ isFinal }: RequestError) => isFinal || formerLeads.add(send));
      }
    },
    handOver: () => unsent && formerLeads.add(unsent),
  };
  return lead;
}
