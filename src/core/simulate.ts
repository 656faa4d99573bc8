import { SKILLS, type Bot, type SkillLevel } from './bot.js';
import type { RunEvent } from './game.js';
import { createRandom } from './random.js';
import type { Run } from './run.js';

/** Lets a bot play a run to its end, and returns every event. The bot's random numbers also come from the run's seed. */
export function simulate(run: Run, bot: Bot, level: SkillLevel): RunEvent[] {
  const { seed, settings } = run.replay();
  // The caller pairs a run with its own game's bot, which the types of a mixed list cannot show.
  const play = bot(run as never, {
    settings: settings as never,
    skill: SKILLS[level],
    random: createRandom(`bot:${seed}`),
  });
  const events: RunEvent[] = [];
  for (let { over } = run.snapshot(); !over; over = events.at(-1)?.name === 'GameOver') {
    play();
    events.push(...run.step());
  }
  return events;
}
