/** Warnings shown before publishing, about setups that are valid but probably unintended. */
import { blockedBy, PRIZE_NAMES } from '../../core/prizes.js';
import { parseDate } from '../../protocol/dates.js';
import { prizeSubject } from './prize-titles.js';
import { valuesOf, type Campaign, type Project } from './project.js';

export function publishWarningsOf(project: Project): string[] {
  const { on, form, settings, rewards } = project.campaign;
  if (!on) return [];
  const warnings: string[] = [];
  if (form.fields.length && !form.action && !settings.endpoint)
    warnings.push(
      'The form’s answers go nowhere, and would be lost. Fill in “Send answers to” under Campaign.',
    );
  for (const reward of rewards)
    if (!reward.settings.for && !reward.settings.minScore)
      warnings.push(`Everyone who finishes a run gets “${reward.label}”, even with no points.`);
  for (const prize of PRIZE_NAMES) {
    const appears = !blockedBy(valuesOf(project), prize);
    if (appears !== rewards.some((reward) => reward.settings.for === prize))
      warnings.push(
        `${prizeSubject(prize)} ${appears ? 'appears, but earns no reward' : 'earns a reward, but never appears'}.`,
      );
  }
  return warnings;
}

function dayOf(text: unknown): number {
  const date = parseDate(String(text ?? ''));
  return date ? Date.UTC(date.year, date.month - 1, date.day) : NaN;
}

/** Compares the days as the page reads them. False if either date is missing or invalid. */
export const closesBeforeOpening = ({ settings }: Campaign): boolean =>
  dayOf(settings.endsAt) < dayOf(settings.startsAt);
