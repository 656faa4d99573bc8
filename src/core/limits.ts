/**
 * Warnings about runs that cannot be played or won. They rest on upper bounds, so none is ever false,
 * and a score under the bound may still be too hard: that is for the odds to tell.
 * Unlike `reconcile`, they correct nothing and refuse no replay.
 */
import type { Rules } from './game.js';
import type { Warning } from './parse.js';
import { blockedBy, PRIZE_NAMES, settingOf, type PrizeName } from './prizes.js';
import type { Table, Values } from './settings.js';
import { shortestWaitSeconds } from './spawn.js';

export interface Reach {
  /** No run scores more than this, with the points of its prizes. */
  score: number;
  /** The prizes that are not ruled out. */
  prizes: PrizeName[];
}

/** Here and below, `settings` are already reconciled. */
export function reachOf(rules: Rules, settings: Values<Table>): Reach {
  const limits = rules.limits(settings);
  const reach: Reach = { score: limits.score, prizes: [] };
  const read = (prize: PrizeName, suffix: string): number => settingOf(settings, prize, suffix);
  // One prize's points may unlock the next.
  for (const prize of [...PRIZE_NAMES].sort((a, b) => read(a, 'min-score') - read(b, 'min-score'))) {
    const isTooLate = shortestWaitSeconds(read(prize, 'visible-probability')) > limits.seconds;
    if (blockedBy(settings, prize) || isTooLate || read(prize, 'min-score') > reach.score) continue;
    reach.prizes.push(prize);
    reach.score += read(prize, 'score-increment') * read(prize, 'max-visible-times');
  }
  return reach;
}

export function limitWarnings(rules: Rules, settings: Values<Table>): Warning[] {
  const { seconds, scoreSetting, warnings = [] } = rules.limits(settings);
  const { score, prizes } = reachOf(rules, settings);
  const warn = (name: string, value: unknown, effect: string): void => {
    warnings.push({ message: `With ${name}="${value}", ${effect}.`, attribute: name });
  };
  // A game with no points is still worth playing for a prize.
  if (!score && !prizes.length) warn(...scoreSetting, 'no run can score');
  for (const prize of PRIZE_NAMES) {
    if (blockedBy(settings, prize) || prizes.includes(prize)) continue;
    const isTooHigh = settingOf(settings, prize, 'min-score') > score;
    const suffix = isTooHigh ? 'min-score' : 'visible-probability';
    const cause = isTooHigh
      ? `no run can score more than ${score}`
      : `its wait is longer than the ${seconds} s that a run can last`;
    warn(`${prize}-${suffix}`, settingOf(settings, prize, suffix), `${prize} never appears: ${cause}`);
  }
  return warnings;
}
