/** The check before Publish, as lines for the download's README.txt. */
import { parseDate } from '../../protocol/dates.js';
import { findingsOf } from '../check/findings.js';
import type { Campaign, Project } from './project.js';

export const publishWarningsOf = (project: Project, now = Date.now()): string[] =>
  findingsOf(project, { now }).map(
    ({ blocks, message, step }) => `${blocks ? 'Must be fixed' : 'Worth a look'}, under ${step}: ${message}`,
  );

function dayOf(text: unknown): number {
  const date = parseDate(String(text ?? ''));
  return date ? Date.UTC(date.year, date.month - 1, date.day) : NaN;
}

/** Compares the days as the page reads them. False if either date is missing or invalid. */
export const closesBeforeOpening = ({ settings }: Campaign): boolean =>
  dayOf(settings.endsAt) < dayOf(settings.startsAt);
