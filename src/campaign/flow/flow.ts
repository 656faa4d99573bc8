/** A campaign as a state machine with no DOM. Events go in through `runs`, `lead` and `steps`; `views.ts` reads it. */
import { Availability } from './availability.js';
import { createContext, type FlowContext } from './context.js';
import { Delivery } from './delivery.js';
import type { FlowHost } from './host.js';
import { LeadStep } from './lead.js';
import { dropUnbackedRewards } from './pending-runs.js';
import { earnedRewards } from './rewards.js';
import { Runs } from './runs.js';
import { Schedule } from './schedule.js';
import { Steps } from './steps.js';

export class CampaignFlow {
  readonly context: FlowContext;
  readonly schedule: Schedule;
  readonly availability: Availability;
  readonly delivery: Delivery;
  readonly steps: Steps;
  readonly lead: LeadStep;
  readonly runs: Runs;

  constructor(host: FlowHost) {
    const context = createContext(host);
    this.context = context;
    this.schedule = new Schedule(host);
    this.availability = new Availability(context);
    this.delivery = new Delivery(context);
    this.steps = new Steps(context, this.schedule, this.delivery);
    this.lead = new LeadStep(context, this.steps, this.delivery, this.schedule);
    this.runs = new Runs(this);
  }

  /** The campaign is on a page. A run in progress outlives a disconnection, so that the element can be moved. */
  connect(): void {
    const { context } = this;
    // The first release left a refused run's rewards waiting for good.
    if (context.settings.endpoint && Object.keys(context.store.read().rewards).length)
      context.store.update(dropUnbackedRewards);
    this.steps.restore();
    this.schedule.watch();
    this.runs.sendSaved();
  }

  disconnect(): void {
    this.schedule.stop();
    this.delivery.stop();
  }

  /** Another tab has changed what is saved. */
  storageChanged(): void {
    this.delivery.sendLater();
    this.context.changed();
  }

  /** Call it only while connected. */
  settingsChanged(): void {
    const { context } = this;
    // What was won before a consent tool allowed storage is saved now.
    if (earnedRewards(context).length || context.store.read().errands.length) context.store.flush();
    this.schedule.watch();
    context.changed();
  }
}
