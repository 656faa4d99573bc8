/** A campaign as a state machine with no DOM. Events go in through `runs`, `lead` and `steps`; `views.ts` reads it. */
import { createContext, type FlowContext } from './context.js';
import { Delivery } from './delivery.js';
import type { FlowHost } from './host.js';
import { LeadStep } from './lead.js';
import { Runs } from './runs.js';
import { Schedule } from './schedule.js';
import { Steps } from './steps.js';

export class CampaignFlow {
  readonly context: FlowContext;
  readonly schedule: Schedule;
  readonly delivery: Delivery;
  readonly steps: Steps;
  readonly lead: LeadStep;
  readonly runs: Runs;

  constructor(host: FlowHost) {
    const context = createContext(host);
    this.context = context;
    this.schedule = new Schedule(host);
    this.delivery = new Delivery(context);
    this.steps = new Steps(context, this.schedule, this.delivery);
    this.lead = new LeadStep(context, this.steps, this.delivery);
    this.runs = new Runs(context, this);
  }

  /** The campaign is on a page. A run in progress outlives a disconnection, so that the element can be moved. */
  connect(): void {
    this.steps.restore();
    this.schedule.watch();
    this.delivery.send();
  }

  disconnect(): void {
    this.schedule.stop();
    this.delivery.stop();
  }

  /** Call it only while connected. */
  settingsChanged(): void {
    const { host, store, rewards } = this.context;
    // What was won before a consent tool allowed storage is saved now.
    if (rewards.hasWon) store.flush();
    this.schedule.watch();
    host.changed();
  }
}
