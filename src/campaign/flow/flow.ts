/** A campaign as a state machine with no DOM. Events go in through `runs`, `lead` and `steps`; `views.ts` reads it. */
import { askBeforePlay } from './admission.js';
import { createAvailability, type Availability } from './availability.js';
import { createContext, type FlowContext } from './context.js';
import { createDelivery, type Delivery } from './delivery.js';
import type { FlowHost } from './host.js';
import { createLeadStep, type FormerLeads, type LeadStep } from './lead.js';
import { dropUnbackedRewards, findRun } from './pending-runs.js';
import { forgetPlayer } from './player.js';
import { earnedRewards } from './rewards.js';
import { createRuns, type Runs } from './runs.js';
import { createSchedule, type Schedule } from './schedule.js';
import { createSteps, type Steps } from './steps.js';

export interface CampaignFlow extends FlowContext {
  schedule: Schedule;
  availability: Availability;
  delivery: Delivery;
  steps: Steps;
  lead: LeadStep;
  runs: Runs;
  formerLeads: FormerLeads;
}

/** Its parts belong to one person, and `changePerson` replaces them all. */
export function createFlow(host: FlowHost, formerLeads: FormerLeads = new Set()): CampaignFlow {
  const context = createContext(host);
  const schedule = createSchedule(context);
  const delivery = createDelivery(context);
  const steps = createSteps(context, schedule, delivery);
  const availability = createAvailability(context);
  const lead = createLeadStep(context, schedule, delivery, steps, formerLeads);
  const runs = createRuns(context, schedule, delivery, steps, availability, lead);
  return { ...context, schedule, delivery, steps, availability, lead, runs, formerLeads };
}

/** The campaign is on a page. A run in progress outlives a disconnection, so that the element can be moved. */
export function connectFlow(flow: CampaignFlow): void {
  // The first release left a refused run's rewards waiting for good.
  if (flow.settings.endpoint && Object.keys(flow.readSaved().rewards).length)
    flow.updateSaved(dropUnbackedRewards);
  flow.steps.restoreStep();
  flow.schedule.watch();
  // A game that was moved in mid-run may have used the last play.
  if (['ready', undefined].includes(flow.currentGame()?.state)) void askBeforePlay(flow, flow.schedule);
  flow.runs.sendSaved();
  flow.lead.resend();
}

export function disconnectFlow(flow: CampaignFlow): void {
  flow.schedule.stop();
  flow.delivery.stop();
}

/**
 * Goes on with the person of `player-token`, whom `shouldForget` makes a new visitor. The old parts are cut off from
 * storage, so an answer that is on its way reaches nobody else. Connect the flow afterwards.
 */
export function changePerson(flow: CampaignFlow, host: FlowHost, shouldForget: boolean): void {
  flow.currentGame()?.stop();
  disconnectFlow(flow);
  // Leaves the gate, or a form that is being sent would start the next person's run.
  flow.steps.runStarted();
  flow.lead.handOver();
  const { errands } = flow.readSaved();
  flow.detachStore();
  Object.assign(flow, createFlow(host, flow.formerLeads));
  if (shouldForget) forgetPlayer(flow, flow.readSaved().player);
  for (const run of errands) {
    if (run.replay && !run.expected && !findRun(flow.readSaved(), run))
      flow.updateSaved((saved) => saved.errands.push({ ...run, isFormer: true }));
  }
}

/** Another tab has changed what is saved. */
export function storageChanged(flow: CampaignFlow): void {
  flow.delivery.sendLater();
  flow.viewChanged();
}

/** Call it only while connected. */
export function settingsChanged(flow: CampaignFlow): void {
  // What was won before a consent tool allowed storage is saved now.
  if (earnedRewards(flow).length || flow.readSaved().errands.length) flow.updateSaved();
  flow.schedule.watch();
}
