/** The server's campaign.json. It is always valid: a value that the server would reject is corrected or omitted, with a note. */
import { blockedBy, isPrizeName, PRIZE_NAMES } from '../../core/prizes.js';
import { camelCase, mapValues } from '../../core/settings.js';
import { isTimeZone, readDate } from '../../server/domain/calendar.js';
import { LONGEST_RUN_SECONDS, toName } from '../../protocol/limits.js';
import { GAMES } from './games.js';
import { promotionKeysOf, rewardRulesOf } from './promotion-file.js';
import { serverNameOf } from './server-setup.js';
import { valuesOf, type Campaign, type Overrides, type Project } from './project.js';

const nameOf = (text: unknown, fallback: string): string => toName(String(text ?? '')) || fallback;

/** The longest that a run lasts once the server issues it. */
export const serverSecondsOf = (project: Project): number =>
  Math.min(valuesOf(project).maxSeconds as number, LONGEST_RUN_SECONDS);

function settingsOf(project: Project, notes: string[]): Overrides {
  const { rules } = GAMES[project.game]!;
  const all = valuesOf(project);
  const values = mapValues(rules.settings, (_, name) => all[name]!);
  values.maxSeconds = serverSecondsOf(project);
  if (Number(project.settings.maxSeconds) > LONGEST_RUN_SECONDS)
    notes.push(`On the server a run lasts at most ${LONGEST_RUN_SECONDS} seconds.`);
  notes.push(...(rules.reconcile?.(values) ?? []).map(({ message }) => message));
  for (const prize of PRIZE_NAMES.filter((name) => blockedBy(values, name))) {
    const unusedSettings = ['score-increment', 'min-score'].map((suffix) => camelCase(`${prize}-${suffix}`));
    if (unusedSettings.some((name) => values[name]))
      notes.push(`${prize} never appears, so its points and least score are left out.`);
    for (const name of unusedSettings) values[name] = 0;
  }
  // maxSeconds is always written, since its default on the server differs from the page's.
  return Object.fromEntries(
    Object.entries(values).filter(
      ([name, value]) => name === 'maxSeconds' || value !== rules.settings[name]!.default,
    ),
  );
}

function rewardsOf({ rewards }: Campaign, hasOpening: boolean, notes: string[]): object[] {
  const names = new Set<string>();
  return rewards.flatMap((reward, index) => {
    const { settings } = reward;
    const name = nameOf(settings.name, `reward-${index + 1}`);
    const prize = settings.for as string | undefined;
    if (names.has(name) || (prize && !isPrizeName(prize))) {
      notes.push(
        `The reward ${name} is left out: ${names.has(name) ? 'another has its name' : `${prize} is no prize`}.`,
      );
      return [];
    }
    names.add(name);
    if (name !== settings.name)
      notes.push(`Name reward ${index + 1} "${name}", so that the page and the server agree.`);
    return { name, for: prize, minScore: settings.minScore, ...rewardRulesOf(reward, hasOpening, notes) };
  });
}

function originsOf({ server }: Campaign, notes: string[]): string[] {
  const origins = server.origins.flatMap((address) => {
    try {
      const { origin } = new URL(address);
      if (/^https?:\/\/[^*]+$/.test(origin)) return origin;
    } catch {
      // The note below reports it.
    }
    notes.push(`${address} is left out: a site is written as https://brand.example.`);
    return [];
  });
  if (!origins.length)
    notes.push('Add the address of your site to "origins", or the server will refuse its pages.');
  return [...new Set(origins)];
}

function calendarOf({ settings, server }: Campaign, notes: string[]): Record<string, string | undefined> {
  const timeZone = server.timeZone && isTimeZone(server.timeZone) ? server.timeZone : undefined;
  if (server.timeZone && !timeZone)
    notes.push(`${server.timeZone} is left out: a time zone is written as Europe/Madrid.`);
  const [opens, closes] = (['opening', 'closing'] as const).map((edge) => {
    const text = settings[edge === 'opening' ? 'startsAt' : 'endsAt'] as string | undefined;
    if (!text) return undefined;
    const time = readDate(text, timeZone ?? 'UTC', edge);
    if (!Number.isNaN(time)) return { text, time };
    notes.push(`${text} is left out: a date is written as 2027-03-01 or 2027-03-01T09:00.`);
    return undefined;
  });
  const isBackwards = opens && closes && closes.time <= opens.time;
  if (isBackwards) notes.push('The closing date is left out: it is not after the opening.');
  return { timeZone, startsAt: opens?.text, endsAt: isBackwards ? undefined : closes?.text };
}

function campaignKeysOf(project: Project, notes: string[]): object {
  const calendar = calendarOf(project.campaign, notes);
  return {
    ...calendar,
    rewards: rewardsOf(project.campaign, !!calendar.startsAt, notes),
    ...promotionKeysOf(project, notes),
  };
}

export function campaignFileOf(project: Project): { text: string; notes: string[] } {
  const notes: string[] = [];
  const { campaign, game } = project;
  const file = {
    version: 1,
    name: serverNameOf(project),
    game,
    settings: settingsOf(project, notes),
    origins: originsOf(campaign, notes),
    ...(campaign.on && campaignKeysOf(project, notes)),
  };
  return { text: `${JSON.stringify(file, null, 2)}\n`, notes };
}
