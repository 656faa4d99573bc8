/** Rewards and prizes that cannot be won, or not as the user expects. */
import { limitWarnings, reachOf } from '../../core/limits.js';
import { blockedBy, isPrizeName, PRIZE_NAMES, prizeConflicts, settingOf } from '../../core/prizes.js';
import { isEarned, type Reward } from '../../core/reward.js';
import { camelCase } from '../../core/settings.js';
import { setupOf, type Round } from '../../odds/play.js';
import { grouped } from '../../odds/wording.js';
import { withLabels } from '../controls/labels.js';
import { titleOfSetting } from '../controls/setting-title.js';
import { GAMES, TABLES } from '../model/games.js';
import { oddsInputOf } from '../model/odds-input.js';
import { prizeSubject, PRIZE_TITLES } from '../model/prize-titles.js';
import { valuesOf, type Project } from '../model/project.js';
import { caution, fault, inCampaign, placeOfSetting, type Finding } from './finding.js';

/** Enough to tell a reward that is out of reach from one that is only hard. */
export const TRIAL_ROUNDS = 40;

/** Whether a beginner or an average player has earned it. */
export const isWithinReach = (reward: Reward, rounds: readonly Round[]): boolean =>
  rounds.some(({ beginner, average }) => isEarned(reward, beginner) || isEarned(reward, average));

function prizeFindings(project: Project): Finding[] {
  const { rewards, ...input } = oddsInputOf(project);
  const { settings } = setupOf(input);
  const reach = reachOf(GAMES[project.game]!.rules, settings);
  const conflicts = prizeConflicts(valuesOf(project)).map(({ attribute }) => attribute);
  return PRIZE_NAMES.flatMap((prize) => {
    const reward = rewards.find((reward) => reward.for === prize);
    if (reach.prizes.includes(prize))
      return project.campaign.on && !reward
        ? caution(inCampaign('add-reward'), `${prizeSubject(prize)} is in the game, but earns no reward.`)
        : [];
    const blocker = blockedBy(settings, prize);
    if (blocker && !reward && !conflicts.includes(`${prize}-${blocker}`)) return [];
    const isTooHigh = settingOf(settings, prize, 'min-score') > reach.score;
    const name = camelCase(`${prize}-${blocker ?? (isTooHigh ? 'min-score' : 'visible-probability')}`);
    const cause = blocker
      ? `${titleOfSetting(name)} is 0`
      : isTooHigh
        ? 'it waits for more points than any run can score'
        : 'every run ends before it is due';
    const place = placeOfSetting(project, name);
    const never = `${prizeSubject(prize)} never appears`;
    return reward
      ? fault(place, `${never}, so nobody can win “${reward.name}”: ${cause}.`)
      : caution(place, `${never}: ${cause}.`);
  });
}

function trialFindings(reward: Reward, index: number, rounds: readonly Round[]): Finding[] {
  if (rounds.length < TRIAL_ROUNDS || isWithinReach(reward, rounds)) return [];
  const runs = rounds.flatMap((round) => Object.values(round));
  const best = Math.max(...runs.map(({ score }) => score));
  const tried = `In ${runs.length} runs by simulated players,`;
  const place = inCampaign(`reward-${index}-${reward.for ? 'for' : 'min-score'}`);
  if (runs.some((run) => isEarned(reward, run)))
    return [caution(place, `${tried} only experts won “${reward.name}”.`)];
  const cause =
    reward.for && best >= (reward.minScore ?? 0)
      ? `It needs the ${PRIZE_TITLES[reward.for].toLowerCase()}.`
      : `It needs ${grouped(reward.minScore ?? 0)} points, and the best run had ${grouped(best)}.`;
  return [caution(place, `${tried} nobody won “${reward.name}”. ${cause}`)];
}

function rewardFindings(project: Project, rounds: readonly Round[]): Finding[] {
  const { rewards, ...input } = oddsInputOf(project);
  const reach = reachOf(GAMES[project.game]!.rules, setupOf(input).settings);
  return rewards.flatMap((reward, index): Finding | Finding[] => {
    const { name, minScore = 0, for: prize } = reward;
    const score = inCampaign(`reward-${index}-min-score`);
    if (prize && !isPrizeName(prize))
      return fault(
        inCampaign(`reward-${index}-for`),
        `Nobody can win “${name}”: the game has no prize “${prize}”.`,
      );
    if (prize && !reach.prizes.includes(prize)) return [];
    if (minScore > reach.score)
      return fault(score, `Nobody can win “${name}”: no run can reach ${grouped(minScore)} points.`);
    if (!prize && !minScore)
      return caution(score, `Everyone who finishes a run gets “${name}”, even with no points.`);
    return trialFindings(reward, index, rounds);
  });
}

/** What the game itself says spoils every run. Its warnings about prizes are covered above. */
function playFindings(project: Project): Finding[] {
  const table = TABLES[project.game]!;
  return limitWarnings(GAMES[project.game]!.rules, setupOf(oddsInputOf(project)).settings)
    .filter(({ attribute }) => attribute && !attribute.startsWith('prize'))
    .map(({ attribute, message }) =>
      fault(placeOfSetting(project, camelCase(attribute!)), withLabels(message, table)),
    );
}

/** The game cheers when its goal is reached, which a player takes for a win. */
function goalFindings(project: Project): Finding[] {
  const goal = Number(project.settings.goalScore);
  const scores = oddsInputOf(project).rewards.flatMap((reward) => (reward.for ? [] : (reward.minScore ?? 0)));
  const lowest = Math.min(...scores);
  if (!goal || !scores.length || lowest <= goal) return [];
  const message = `Players are told to aim for ${grouped(goal)} points, but the first reward needs ${grouped(lowest)}.`;
  return [caution(placeOfSetting(project, 'goalScore'), message)];
}

export const winningFindings = (project: Project, rounds: readonly Round[]): Finding[] => [
  ...playFindings(project),
  ...prizeFindings(project),
  ...rewardFindings(project, rounds),
  ...goalFindings(project),
];
