/** Where a campaign server would override the page, and what is lost without one. */
import { isName, LONGEST_RUN_SECONDS } from '../../protocol/limits.js';
import { rewardTitles } from '../model/prize-titles.js';
import type { Project } from '../model/project.js';
import { caution, fault, inCampaign, placeOfSetting, type Finding } from './finding.js';

/** On a kiosk, everybody plays on the one device. */
const withoutServer = ({ campaign: { ranking }, placement }: Project): Finding[] =>
  ranking && !ranking.endpoint && placement.kind !== 'kiosk'
    ? [
        caution(
          inCampaign('campaign-endpoint'),
          'With no campaign server, players see only their own scores in the ranking, and you see none.',
        ),
      ]
    : [];

function withServer(project: Project): Finding[] {
  const { settings, form, rewards, ranking, server } = project.campaign;
  const findings: Finding[] = [];
  const add = (isFound: unknown, finding: Finding): unknown => isFound && findings.push(finding);
  add(
    !server.timeZone && (settings.startsAt || settings.endsAt || ranking?.period),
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
    const { name, code } = rewards[index]!.settings;
    add(
      name && !isName(String(name)),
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
