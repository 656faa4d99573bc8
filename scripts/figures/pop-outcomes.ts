/** Candy Pop's bots beside blind tapping, for its figures and its tests. */
import type { Bot, SkillLevel } from '../../src/core/bot.js';
import type { Rules } from '../../src/core/game.js';
import { range, TICKS_PER_SECOND } from '../../src/core/math.js';
import { openRun } from '../../src/core/run.js';
import { defaultsOf } from '../../src/core/settings.js';
import { simulate } from '../../src/core/simulate.js';
import { bot } from '../../src/games/candy-pop/rules/bot.js';
import { rules, type Badge, type Board, type Input } from '../../src/games/candy-pop/rules/rules.js';
import type { Settings } from '../../src/games/candy-pop/rules/settings.js';

/** A bot's level, or the taps a second of a player who never looks. */
export type Player = SkillLevel | number;

export interface Outcome {
  score: number;
  elapsedMs: number;
  badge: Badge | null;
}

const blindTapper =
  (tapsPerSecond: number): Bot<Settings, Board, Input> =>
  (seat, { settings, random }) => {
    let tick = 0;
    return () => {
      if (tick++ % Math.round(TICKS_PER_SECOND / tapsPerSecond)) return;
      seat.act({
        type: 'pop',
        column: random.below(settings.horizontalGridSize),
        row: random.below(settings.verticalGridSize),
      });
    };
  };

export const outcomesOf = (player: Player, runs: number, settings: Partial<Settings> = {}): Outcome[] =>
  range(runs).map((index) => {
    const run = openRun(rules as unknown as Rules, `figures-${index}`, {
      ...defaultsOf(rules.settings),
      ...settings,
    });
    const events =
      typeof player === 'number' ? simulate(run, blindTapper(player), 'expert') : simulate(run, bot, player);
    return events.at(-1)!.detail as unknown as Outcome;
  });
