/** Rules that need a campaign server, and places where the server and the page would disagree. */
import { kebabCase } from '../../core/settings.js';
import { isName, LONGEST_RUN_SECONDS } from '../../protocol/limits.js';
import { campaignFileOf } from '../model/campaign-file.js';
import { rewardTitles } from '../model/prize-titles.js';
import type { Project } from '../model/project.js';
import { isWebAddress } from './addresses.js';
import { caution, fault, inCampaign, placeOfSetting, type Finding } from './finding.js';

const ENDPOINT = inCampaign('campaign-endpoint');

/** The promotion's settings that switch a rule on. */
const SERVER_RULES = {
  playLimit: 'The limit on plays',
  members: 'Signing in',
  recordsConsent: 'The record of consent',
  emailFrom: 'The email to winners',
  draw: 'The prize draw',
  retentionDays: 'Erasing old data',
  blockedWords: 'Blocking words',
};

function withoutServer({ campaign, placement }: Project): Finding[] {
  const needs = (control: string, rule: string): Finding =>
    fault(
      inCampaign(control),
      `${rule} needs a campaign server, and there is none. Add its address, or switch this off.`,
    );
  const findings = Object.entries(SERVER_RULES)
    .filter(([name]) => campaign.promotion[name])
    .map(([name, rule]) => needs(`promotion-${kebabCase(name)}`, rule));
  if (campaign.webhooks.length) findings.push(needs('webhook-0-url', 'A webhook'));
  rewardTitles(campaign.rewards).forEach((title, index) => {
    const { releaseCount, per } = campaign.rewards[index]!.rules ?? {};
    if (releaseCount) findings.push(needs(`reward-${index}-release-count`, `Spreading “${title}” over time`));
    if (per) findings.push(needs(`reward-${index}-per`, `Winning “${title}” again each ${per}`));
  });
  // On a kiosk, everybody plays on the one device.
  if (campaign.ranking && !campaign.ranking.endpoint && placement.kind !== 'kiosk')
    findings.push(
      caution(
        ENDPOINT,
        'With no campaign server, players see only their own scores in the ranking, and you see none.',
      ),
    );
  return findings;
}

function addressFindings(endpoint: string, name: string): Finding[] {
  if (!isWebAddress(endpoint) && !endpoint.startsWith('/')) return [];
  const path = new URL(endpoint, 'https://page.example').pathname.replace(/\/+$/, '');
  if (path.endsWith(`/campaigns/${name}`)) return [];
  const [, other] = /\/campaigns\/([^/]+)$/.exec(path) ?? [];
  return [
    other
      ? fault(
          inCampaign('campaign-name'),
          `The server’s address is for a campaign named “${other}”, but campaign.json names this one “${name}”. Make the two the same.`,
        )
      : fault(ENDPOINT, `The campaign server’s address has to end in /campaigns/${name}.`),
  ];
}

function withServer(project: Project): Finding[] {
  const { settings, form, rewards, ranking } = project.campaign;
  const file = JSON.parse(campaignFileOf(project).text) as {
    name: string;
    origins: string[];
    timeZone?: string;
  };
  const findings = addressFindings(String(settings.endpoint), file.name);
  const add = (isFound: unknown, finding: Finding): unknown => isFound && findings.push(finding);
  add(
    !file.origins.length,
    fault(
      inCampaign('server-origins'),
      'The server will refuse your page, since it is not told the address of your site.',
    ),
  );
  add(
    !file.timeZone && (settings.startsAt || settings.endsAt || ranking?.period),
    caution(
      inCampaign('server-time-zone'),
      'With no time zone, the server’s days begin at midnight UTC, which may be hours away from your players’.',
    ),
  );
  add(
    form.fields.length && form.action,
    caution(inCampaign('form-action'), `The answers go to the campaign server, and not to ${form.action}.`),
  );
  add(
    ranking?.endpoint && ranking.endpoint !== settings.endpoint,
    caution(
      inCampaign('ranking-endpoint'),
      'The ranking has another address than the campaign, so it shows other scores.',
    ),
  );
  add(
    Number(project.settings.maxSeconds) > LONGEST_RUN_SECONDS,
    caution(
      placeOfSetting(project, 'maxSeconds'),
      `The server ends a run after ${LONGEST_RUN_SECONDS} seconds, sooner than the ${project.settings.maxSeconds} that you set.`,
    ),
  );
  add(
    project.settings.seed,
    caution(placeOfSetting(project, 'seed'), 'The server deals each run itself, so your seed is not used.'),
  );
  rewardTitles(rewards).forEach((title, index) => {
    const { name = '', code } = rewards[index]!.settings;
    add(
      !isName(String(name)),
      fault(
        inCampaign(`reward-${index}-name`),
        `Winners would never see “${title}”. The server finds it by its name, which needs to be letters, digits or hyphens.`,
      ),
    );
    // A kiosk gives this code while the server is out of reach.
    add(
      code && project.placement.kind !== 'kiosk',
      caution(
        inCampaign(`reward-${index}-code`),
        `Winners of “${title}” get a code from the server’s stock. The one typed here is not used, yet anyone can read it in the page.`,
      ),
    );
  });
  return findings;
}

export function serverFindings(project: Project): Finding[] {
  if (!project.campaign.on) return [];
  return project.campaign.settings.endpoint ? withServer(project) : withoutServer(project);
}
