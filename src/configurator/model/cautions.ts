/** What works as set up, but is seldom what a marketer meant. Said before publishing. */
import { blockedBy, PRIZE_NAMES } from '../../core/prizes.js';
import { thePrize } from './prize-titles.js';
import { valuesOf, type Work } from './work.js';

export function cautionsOf(work: Work): string[] {
  const { on, form, settings, rewards } = work.campaign;
  if (!on) return [];
  const cautions: string[] = [];
  if (form.fields.length && !form.action && !settings.endpoint)
    cautions.push(
      'The form’s answers go nowhere, and would be lost. Fill in “Send answers to” under Campaign.',
    );
  for (const reward of rewards)
    if (!reward.settings.for && !reward.settings.minScore)
      cautions.push(`Everyone who finishes a run gets “${reward.label}”, even with no points.`);
  for (const prize of PRIZE_NAMES) {
    const appears = !blockedBy(valuesOf(work), prize);
    if (appears !== rewards.some((reward) => reward.settings.for === prize))
      cautions.push(
        `${thePrize(prize)} ${appears ? 'appears, but earns no reward' : 'earns a reward, but never appears'}.`,
      );
  }
  return cautions;
}
