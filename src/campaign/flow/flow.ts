/** A campaign as a state machine with no DOM. Events go in through `runs`, `lead` and `steps`; `views.ts` reads it. */
import { Admission } from './admission.js';
import { Availability } from './availability.js';
import { createContext, type FlowContext } from './context.js';
import { Delivery } from './delivery.js';
import type { FlowHost } from './host.js';
import { LeadStep } from './lead.js';
import { dropUnbackedRewards } from './pending-runs.js';
import { Runs } from './runs.js';
import { Schedule } from './schedule.js';
import { Steps } from './steps.js';

export class CampaignFlow {
  readonly context: FlowContext;
  readonly schedule: Schedule;
  readonly availability: Availability;
  readonly admission: Admission;
  readonly delivery: Delivery;
  readonly steps: Steps;
  readonly lead: LeadStep;
  readonly runs: Runs;

  constructor(host: FlowHost) {
    const context = createContext(host);
    this.context = context;
    this.schedule = new Schedule(host);
    this.availability = new Availability(context);
    this.admission = new Admission(context, this.schedule, this.availability);
    this.delivery = new Delivery(context);
    this.steps = new Steps(context, this.schedule, this.delivery);
    this.lead = new LeadStep(context, this.steps, this.delivery, this.schedule);
    this.runs = new Runs(context, this);
  }

  /** The campaign is on a page. A run in progress outlives a disconnection, so that the element can be moved. */
  connect(): void {
    const { host, store } = this.context;
    // The first release left a refused run's rewards waiting for good.
    if (host.settings.endpoint && Object.keys(store.read().rewards).length) store.update(dropUnbackedRewards);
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
    this.context.host.changed();
  }

  /** Call it only while connected. */
  settingsChanged(): void {
    const { host, store, rewards } = this.context;
    // What was won before a consent tool allowed storage is saved now.
    if (rewards.hasEarned || store.read().errands.length) store.flush();
    this.schedule.watch();
    host.changed();
  }
}
