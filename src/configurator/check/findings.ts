/** The check before Publish, as a pure list. The Publish step and the download's README.txt both show it. */
import type { Round } from '../../odds/play.js';
import { namesakeOf } from '../model/campaign-name.js';
import { titleOf } from '../model/games.js';
import { problemsOf } from '../model/problems.js';
import type { Project } from '../model/project.js';
import { isGoalText } from '../starters/goals.js';
import { addressFindings } from './addresses.js';
import { colorFindings } from './colors.js';
import { caution, fault, inCampaign, inPlacement, placeOfSetting, type Finding } from './finding.js';
import { placementFindings } from './placement.js';
import { serverFindings } from './server.js';
import { winningFindings } from './winning.js';

/** What the project alone does not tell. */
export interface Evidence {
  /** Milliseconds since 1970. */
  now: number;
  /** Whether a dropped file is not at hand, or a picture on the web did not load. */
  isMissing?(url: string): boolean;
  /** What the bots have played with the project's rules. */
  rounds?: readonly Round[];
  /** The user's projects for the other games. */
  others?: Project[];
}

function flowFindings(project: Project): Finding[] {
  const { on, form, settings, rewards } = project.campaign;
  const findings: Finding[] = [];
  if (project.settings.ui)
    findings.push(
      caution(
        placeOfSetting(project, 'ui'),
        'The game has no start screen, so your own page has to start it.',
      ),
    );
  if (!on) return findings;
  if (form.fields.length && settings.leadForm === 'before-reward' && !rewards.length)
    findings.push(
      fault(
        inCampaign('campaign-lead-form'),
        'Nobody sees the form: it is shown to winners, and there is nothing to win.',
      ),
    );
  return findings;
}

function nameFindings(project: Project, others: Project[]): Finding[] {
  const other = namesakeOf(project, others);
  if (!other) return [];
  const message = `Your ${titleOf(other.game)} campaign has the same name. On one site, a winner of one would be shown the other’s reward.`;
  return [caution(inCampaign('rename-campaign'), message)];
}

/** A goal writes its few texts in English, and the game's language does not translate them. */
function languageFindings({ language, campaign, placement }: Project): Finding[] {
  if (!language || /^en\b/i.test(language) || !campaign.on) return [];
  const texts = [
    ...campaign.rewards.map(({ label }, index) => [label, inCampaign(`reward-${index}-label`)] as const),
    ...campaign.form.fields.map(({ label }, index) => [label, inCampaign(`field-${index}-label`)] as const),
    [placement.kind === 'popup' && placement.settings.label, inPlacement('label')] as const,
  ];
  return texts
    .filter(([text]) => isGoalText(text))
    .map(([text, place]) => caution(place, `“${text}” is in English, and the game is not.`));
}

/** What cannot work comes first. */
export function findingsOf(project: Project, evidence: Evidence): Finding[] {
  const { now, isMissing = (): boolean => false, rounds = [], others = [] } = evidence;
  const findings = [
    ...problemsOf(project, now),
    ...flowFindings(project),
    ...nameFindings(project, others),
    ...winningFindings(project, rounds),
    ...addressFindings(project, isMissing),
    ...serverFindings(project),
    ...placementFindings(project),
    ...colorFindings(project),
    ...languageFindings(project),
  ];
  return [...findings.filter(({ blocks }) => blocks), ...findings.filter(({ blocks }) => !blocks)];
}
