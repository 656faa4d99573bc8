import { SKILLS } from '../../src/core/bot.js';
import { createRandom } from '../../src/core/random.js';
import { simulate } from '../../src/core/simulate.js';
import { createRun } from '../../src/rules.js';

/** Calls `action`, and returns its result with what it would have written to `console.warn`. */
export function catchWarnings(action) {
  const { warn } = console;
  const logged = [];
  console.warn = (message) => logged.push(message);
  try {
    return { result: action(), logged };
  } finally {
    console.warn = warn;
  }
}

export const quietRun = (tag, options) => catchWarnings(() => createRun(tag, options)).result;

export const stepTimes = (run, ticks) => Array.from({ length: ticks }, () => run.step()).flat();

export const namesOf = (events) => events.map(({ name }) => name);

/** The booster events among these, as `Earned shield` and `Used shield`. */
export const boostersOf = (events) =>
  events.flatMap(({ name, detail }) =>
    detail.booster ? `${name.replace('Booster', '')} ${detail.booster}` : [],
  );

/** A catalogue game's bot plays one run to its end. `ending` is the detail of `GameOver`. */
export function play({ rules, bot }, { seed = 'test', settings, level = 'expert' } = {}) {
  const run = quietRun(rules.tag, { seed, settings });
  const events = simulate(run, bot, level);
  return { run, events, ending: events.at(-1).detail };
}

/** For a test that steps the run itself: returns what to call before each tick. The bot's inputs go to `act`. */
export function attachBot({ bot }, run, { level = 'expert', act = run.act } = {}) {
  const { seed, settings } = run.replay();
  return bot({ snapshot: run.snapshot, act }, { settings, skill: SKILLS[level], random: createRandom(seed) });
}
