/** Who is playing, as far as this browser knows. */
import type { FlowContext } from './context.js';

/** The page has a form, and the player has neither sent nor skipped it. */
export const needsLead = (context: FlowContext): boolean =>
  !context.readSaved().lead && context.hasLeadForm();

/** The form must be sent before a run can start. */
export const isGated = (context: FlowContext): boolean =>
  context.settings.leadForm === 'before-game' && needsLead(context);

/** Made at first use, so that nothing is stored for a visitor who does not play. */
export function playerId(context: FlowContext): string {
  if (!context.readSaved().player) context.updateSaved((saved) => (saved.player = context.randomId()));
  return context.readSaved().player!;
}

/** The player goes on as a new visitor. Another tab may have got here first. */
export function forgetPlayer(context: FlowContext, id: string | undefined): void {
  if (context.readSaved().player !== id) return;
  context.updateSaved((saved) => {
    saved.player = saved.lead = saved.nickname = saved.ticket = undefined;
    saved.rewards = {};
    saved.runs = [];
    saved.errands = saved.errands.filter((run) => run.isFormer);
  });
}
