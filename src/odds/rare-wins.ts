/** Points out the prizes and rewards that almost nobody wins, each with the setting most likely to blame. */
import type { SkillLevel } from '../core/bot.js';
import { blockedBy, PRIZE_NAMES, prizeConflicts, settingOf, type PrizeName } from '../core/prizes.js';
import { isEarned, type Reward } from '../core/reward.js';
import type { Table, Values } from '../core/settings.js';
import { meanWaitSeconds, visibleSeconds } from '../core/spawn.js';
import type { Outcome } from './play.js';
import { shareOf, spreadOf } from './statistics.js';
import { duration, grouped, percent } from './wording.js';

export interface RareWin {
  kind: 'prize' | 'reward';
  name: string;
  /** The attribute to look at first, if one is to blame. */
  setting?: string;
  message: string;
  cause: string;
}

/** How a sentence names a prize or a reward. */
export interface Naming {
  prize(name: PrizeName): string;
  reward(name: string): string;
}

/** As a campaign file writes them. */
const FILE_NAMING: Naming = { prize: (name) => name, reward: (name) => `the reward ${name}` };

type Cause = Pick<RareWin, 'setting' | 'cause'>;
type Outcomes = Record<SkillLevel, Outcome[]>;
type Test = (outcome: Outcome) => boolean;

/** The whole interval must lie below this, so that a few unlucky runs raise no alarm. */
const RARE = 0.05;

/** The players who hardly ever win, in words, and their runs. Undefined unless that includes beginners and average players. */
function whoFails({ beginner, average, expert }: Outcomes, wins: Test): [string, Outcome[]] | undefined {
  const fails = (runs: Outcome[]): boolean => shareOf(runs, wins).high < RARE;
  if (!fails(beginner) || !fails(average)) return undefined;
  return shareOf(expert, wins).share < RARE
    ? ['Almost nobody', [...beginner, ...average, ...expert]]
    : ['Almost nobody but an expert', [...beginner, ...average]];
}

const outOfReach = (score: number, runs: Outcome[]): string =>
  `It needs ${grouped(score)} points, and nine runs in ten end with ${grouped(spreadOf(runs.map((run) => run.score)).p90)} or fewer.`;

/** Winning a prize has four conditions, in order. The likely cause is the one that the smallest share of runs meets. */
function causeOf(settings: Values<Table>, prize: PrizeName, runs: Outcome[]): Cause {
  const read = (suffix: string): number => settingOf(settings, prize, suffix);
  const count = (test: Test): number => runs.filter(test).length;
  const passing = (after: number, before: number): number => (before ? after / before : 1);
  const allowed = read('run-percent') / 100;
  const reached = count(({ peakScore }) => peakScore >= read('min-score'));
  const appeared = count((run) => run.appeared.includes(prize));
  const taken = count((run) => run.prizes.includes(prize));
  const wait = duration(meanWaitSeconds(read('visible-probability')));
  const length = duration(spreadOf(runs.map(({ seconds }) => seconds)).median);
  const stay = visibleSeconds(read('visible-duration') ?? 10);
  const conditions: (Cause & { passed: number })[] = [
    {
      passed: allowed,
      setting: `${prize}-run-percent`,
      cause: `It is allowed in only ${read('run-percent')}% of runs.`,
    },
    {
      passed: reached / runs.length,
      setting: `${prize}-min-score`,
      cause: outOfReach(read('min-score'), runs),
    },
    {
      // One is added to each side: where less than one appearance was due, none at all says nothing about the wait.
      passed: passing(appeared + 1, reached * allowed + 1),
      setting: `${prize}-visible-probability`,
      cause: `Runs end before it appears: it waits about ${wait}${read('min-score') ? ' after its score is reached' : ''}, and a typical run lasts ${length}.`,
    },
    {
      passed: passing(taken + 1, appeared + 1),
      ...(stay < Infinity
        ? { setting: `${prize}-visible-duration`, cause: `It appears, but is gone after ${duration(stay)}.` }
        : { cause: `It appears in ${percent(appeared / runs.length)} of runs, but is missed.` }),
    },
  ];
  const { setting, cause } = conditions.reduce((worst, next) => (next.passed < worst.passed ? next : worst));
  return { setting, cause };
}

export function findRareWins(
  settings: Values<Table>,
  rewards: readonly Reward[],
  outcomes: Outcomes,
  naming = FILE_NAMING,
): RareWin[] {
  const conflicts = prizeConflicts(settings).map(({ attribute }) => attribute);
  const rarePrizes = PRIZE_NAMES.flatMap((name): RareWin[] => {
    const blocker = blockedBy(settings, name);
    if (blocker) {
      const setting = `${name}-${blocker}`;
      const isWanted = conflicts.includes(setting) || rewards.some((reward) => reward.for === name);
      const cause = 'It never appears, because a setting is 0.';
      return isWanted
        ? [{ kind: 'prize', name, message: `Nobody can win ${naming.prize(name)}.`, setting, cause }]
        : [];
    }
    const [who, runs] = whoFails(outcomes, ({ prizes }) => prizes.includes(name)) ?? [];
    return runs
      ? [
          {
            kind: 'prize',
            name,
            message: `${who} wins ${naming.prize(name)}.`,
            ...causeOf(settings, name, runs),
          },
        ]
      : [];
  });
  // A reward for a rare prize needs no warning of its own.
  const rareRewards = rewards
    .filter((reward) => !rarePrizes.some(({ name }) => name === reward.for))
    .flatMap((reward): RareWin[] => {
      const { name, minScore = 0 } = reward;
      const [who, runs] = whoFails(outcomes, (outcome) => isEarned(reward, outcome)) ?? [];
      if (!runs) return [];
      return [
        {
          kind: 'reward',
          name,
          message: `${who} earns ${naming.reward(name)}.`,
          cause: outOfReach(minScore, runs),
        },
      ];
    });
  return [...rarePrizes, ...rareRewards];
}
