/** What the person who runs the campaign server needs beside campaign.json. */
import { DateTime } from 'luxon';
import { defaultsOf, type Values } from '../../core/settings.js';
import { parseDate } from '../../protocol/dates.js';
import { toName } from '../../protocol/limits.js';
import type { Campaign, Project } from './project.js';
import { promotionSettings } from './promotion-settings.js';

const MOST_DRAWS = 53;

export const promotionOf = ({ promotion }: Campaign): Values<typeof promotionSettings> => ({
  ...defaultsOf(promotionSettings),
  ...promotion,
});

/** The campaign's name in campaign.json, and in its address. */
export const serverNameOf = ({ campaign, game }: Project): string =>
  toName(String(campaign.settings.name ?? '')) || game;

/** Variables are named for the campaign, since one server may run several. No control sets a name, so none can take a secret by mistake. */
const variableOf = (project: Project, purpose: string): string =>
  `${serverNameOf(project)}_${purpose}`
    .toUpperCase()
    .replace(/\W+/g, '_')
    .replace(/^(?=\d)/, '_');

export const memberVariableOf = (project: Project): string => variableOf(project, 'MEMBER_SECRET');

export const smtpVariableOf = (project: Project): string => variableOf(project, 'SMTP_URL');

const hostOf = (url: string): string => (URL.canParse(url) ? new URL(url).hostname : '');

/** Named for the receiver, so that removing one webhook does not give another its secret. */
export const webhookVariableOf = (project: Project, url: string): string =>
  variableOf(project, `HOOK_${hostOf(url)}`);

/** The environment variables that the server needs. Their values are never in a project. */
export function secretsOf(project: Project): { variable: string; about: string }[] {
  const { campaign } = project;
  if (!campaign.on) return [];
  const { members, emailFrom } = promotionOf(campaign);
  const secrets = new Map<string, string>();
  if (members !== 'off')
    secrets.set(memberVariableOf(project), 'The secret with which your shop signs its members in.');
  if (emailFrom)
    secrets.set(smtpVariableOf(project), 'Your mail server, as in smtps://user:password@mail.example:465.');
  for (const { url } of campaign.webhooks.filter(({ url }) => hostOf(url)))
    secrets.set(webhookVariableOf(project, url), `A whsec_ secret, which ${hostOf(url)} gets too.`);
  return [...secrets].map(([variable, about]) => ({ variable, about }));
}

function dayOf(text: unknown): DateTime | undefined {
  const date = parseDate(String(text ?? ''));
  return date && DateTime.utc(date.year, date.month, date.day);
}

const quoteForShell = (text: string): string => `'${text.replace(/\s+/g, ' ').replaceAll("'", `'\\''`)}'`;

/** For each draw, the command that freezes its entrants. A weekly draw counts its weeks from the opening day. */
export function drawCommandsOf({ campaign }: Project): string[] {
  const { draw, drawWinners, drawReserves, drawMinScore, drawSource } = promotionOf(campaign);
  const [first, last] = [dayOf(campaign.settings.startsAt), dayOf(campaign.settings.endsAt)];
  if (!campaign.on || draw === 'none' || !first || !last || !drawSource) return [];
  const commands: string[] = [];
  for (let from = first; from <= last && commands.length < MOST_DRAWS;) {
    const to = draw === 'week' ? DateTime.min(from.plus({ days: 6 }), last) : last;
    commands.push(
      [
        `npx --no arcade-elements draw-open campaign.json ${draw === 'week' ? `week-${commands.length + 1}` : 'final'}`,
        `--from ${from.toISODate()} --to ${to.toISODate()}`,
        ...(drawMinScore ? [`--min-score ${drawMinScore}`] : []),
        `--winners ${drawWinners} --reserves ${drawReserves}`,
        `--source=${quoteForShell(`${drawSource}: the first after this list is published`)}`,
      ].join(' '),
    );
    from = to.plus({ days: 1 });
  }
  return commands;
}
