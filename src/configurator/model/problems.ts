/** Mistakes in a project, each with the control that puts it right. The controls and the check before Publish both show them. */
import type { PageReward } from '../../campaign/flow/host.js';
import { rewardKey } from '../../campaign/flow/rewards.js';
import { splitUrls } from '../../core/parse.js';
import { kebabCase, type Table } from '../../core/settings.js';
import { toName } from '../../protocol/limits.js';
import { isTimeZone, readDate } from '../../server/domain/calendar.js';
import { addressKindOf, addressProblem } from './address.js';
import { TABLES } from './games.js';
import { rewardTitles } from './prize-titles.js';
import { blocker, caution, type Problem } from './problem.js';
import { DEFAULT_BUTTON, type Campaign, type Field, type Project, type Reward } from './project.js';
import { promotionProblems } from './promotion-problems.js';

/** `others` are the form's other fields. */
export function fieldNameProblem(name: string, others: Field[]): string | undefined {
  if (!name) return 'A field needs a name, or its answers are lost.';
  const twin = others.find((other) => other.name === name);
  return twin && `“${twin.label}” is already named “${name}”. Each field needs a name of its own.`;
}

const idOf = ({ settings: { name = '', for: prize = '', minScore = 0 } }: Reward): string =>
  toName(rewardKey({ name, prize, minScore } as PageReward));

/** `others` are the campaign's other rewards. */
export function rewardNameProblem(name: string, others: Reward[]): string | undefined {
  if (!name) return 'A reward needs a name.';
  const twin = others.find((other) => idOf(other) === name);
  return twin && `“${twin.label}” is already named “${name}”. Each reward needs a name of its own.`;
}

function formProblems({ campaign: { form, settings }, language }: Project): Problem[] {
  const { fields, action, button } = form;
  if (!fields.length) return [];
  const destination = action
    ? addressProblem(action, 'handler')
    : 'The form’s answers go nowhere, and would be lost. Fill in “Send answers to”.';
  const isTranslated = language && !/^en\b/i.test(language);
  return [
    ...fields.flatMap(({ name, label }, index) => [
      ...blocker(`field-${index}-name`, fieldNameProblem(name, fields.slice(0, index))),
      ...caution(
        `field-${index}-label`,
        !label && 'A field has no label, so players cannot tell what it asks.',
      ),
    ]),
    ...blocker('form-action', !settings.endpoint && destination),
    ...caution(
      'form-button',
      isTranslated &&
        button === DEFAULT_BUTTON &&
        `The form’s button, “${button}”, is in English, and the game is not.`,
    ),
  ];
}

function rewardProblems({
  campaign: {
    rewards,
    settings: { endpoint },
  },
  placement,
}: Project): Problem[] {
  const titles = rewardTitles(rewards);
  return rewards.flatMap((reward, index) => {
    const { label, settings } = reward;
    const { name, code, href = '' } = settings;
    const id = `reward-${index}`;
    // Without a server, a reward with no name is known by what earns it.
    const known = name || !endpoint ? idOf(reward) : '';
    const lacksCode = !endpoint && !code && (!href || String(href).includes('{code}'));
    return [
      ...caution(`${id}-label`, !label && 'A reward has no label, so winners cannot tell what they won.'),
      ...blocker(`${id}-name`, rewardNameProblem(known, rewards.slice(0, index))),
      ...(placement.kind === 'kiosk' && !href
        ? caution(`${id}-code`, lacksCode && `“${titles[index]}” has no code, so hand it over at the stand.`)
        : blocker(
            `${id}-code`,
            lacksCode && `“${titles[index]}” has no code, so its winner gets nothing to use.`,
          )),
      ...blocker(`${id}-href`, addressProblem(href, 'link')),
    ];
  });
}

function dateProblems({ settings, server }: Campaign, now: number): Problem[] {
  const zone = isTimeZone(server.timeZone)
    ? server.timeZone
    : Intl.DateTimeFormat().resolvedOptions().timeZone;
  const [opening, closing] = [String(settings.startsAt ?? ''), String(settings.endsAt ?? '')];
  const [opens, closes] = [readDate(opening, zone, 'opening'), readDate(closing, zone, 'closing')];
  const unreadable = (text: string, time: number): string | false =>
    !!text && Number.isNaN(time) && `“${text}” is not a date on the calendar. Write it as 2027-03-01.`;
  return [
    ...blocker('campaign-starts-at', unreadable(opening, opens)),
    ...blocker(
      'campaign-ends-at',
      unreadable(closing, closes) ||
        (closes <= opens && 'It closes before it opens, so nobody could play.') ||
        (closes <= now && 'The closing date has passed, so nobody could play.'),
    ),
  ];
}

function fileProblems({ game, settings }: Project): Problem[] {
  const table: Table = TABLES[game]!;
  return Object.entries(settings).flatMap(([name, value]) => {
    const { kind, group } = table[name]!;
    if (!['url', 'image', 'images'].includes(kind)) return [];
    const message = splitUrls(String(value))
      .map((url) => addressProblem(url, 'file'))
      .find(Boolean);
    const step = group === 'sound' ? 'Play' : name.startsWith('prize') ? 'Prizes' : 'Look';
    return caution(kebabCase(name), message, step);
  });
}

/** `now` is in milliseconds since 1970. */
export function problemsOf(project: Project, now: number): Problem[] {
  const { campaign } = project;
  if (!campaign.on) return fileProblems(project);
  return [
    ...fileProblems(project),
    ...formProblems(project),
    ...rewardProblems(project),
    ...dateProblems(campaign, now),
    ...['endpoint', 'shareUrl', 'postMessageOrigin'].flatMap((name) =>
      blocker(`campaign-${kebabCase(name)}`, addressProblem(campaign.settings[name], addressKindOf(name))),
    ),
    ...blocker('ranking-endpoint', addressProblem(campaign.ranking?.endpoint, 'site')),
    ...promotionProblems(project),
  ];
}
