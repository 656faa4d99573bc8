/** A run that a bot has played up to a moment that makes a good picture. */
import { SKILLS, type Bot, type Skill } from '../../core/bot.js';
import { secondsToTicks } from '../../core/math.js';
import { parseSettings } from '../../core/parse.js';
import { createRandom } from '../../core/random.js';
import { openRun, type Replay } from '../../core/run.js';
import type { Table, Values } from '../../core/settings.js';
import { catalogue } from '../../games/catalogue.js';
import { GAMES, type Project } from '../model/index.js';

const SEED = 'proposal';
/** By tag, who plays and for how long, so that the board is full: a long snake, a pile, a shower of food. */
const PLAYS: Record<string, { seconds: number; skill?: Skill }> = {
  'snake-game': { seconds: 26 },
  'falling-candy': { seconds: 20, skill: { ...SKILLS.expert, mistakeRate: 0.85 } },
  'food-catch': { seconds: 23.2 },
  'candy-blast': { seconds: 4, skill: SKILLS.average },
};
/** Long enough for points to float up, and too short for their burst to fade. */
const TICKS_AFTER_POINTS = 9;
const TICKS_TO_FIND_POINTS = 600;

export interface Moment {
  replay: Replay;
  tick: number;
}

/** Just after the first points that follow those seconds, or the last before the run's end. */
export function momentOf({ game, settings }: Project): Moment {
  const { rules } = GAMES[game]!;
  const given = Object.entries(settings).filter(([name]) => name in rules.settings);
  const run = openRun(rules, SEED, parseSettings(rules.settings, Object.fromEntries(given)).values);
  const bot = catalogue.find((entry) => entry.rules.tag === game)!.bot as unknown as Bot<
    Values<Table>,
    object
  >;
  const { seconds = 0, skill = SKILLS.expert } = PLAYS[game] ?? {};
  const think = bot(run, { settings: run.world.settings, skill, random: createRandom(SEED) });
  const earliest = secondsToTicks(seconds);
  const { world } = run;
  let scoredAt = 0;
  while (!world.reason && world.tick < earliest + TICKS_TO_FIND_POINTS) {
    // The replay goes on past the moment, since its end would show as the game's.
    if (scoredAt > earliest && world.tick > scoredAt + 3 * TICKS_AFTER_POINTS) break;
    think();
    if (run.step().some(({ name }) => name === 'ScoreChanged') && scoredAt <= earliest) scoredAt = world.tick;
  }
  return {
    replay: run.replay(),
    tick: Math.min(scoredAt + TICKS_AFTER_POINTS, world.tick - TICKS_AFTER_POINTS),
  };
}
