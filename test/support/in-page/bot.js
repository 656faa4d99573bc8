import { SKILLS } from '../../../src/core/bot.js';
import { createRandom } from '../../../src/core/random.js';
import { catalogue } from '../../../src/games/catalogue.js';

const GET_READY_FRAMES = 120;

/**
 * Starts or resumes `game`, and lets its bot play under the hand-moved clock for `seconds` of game time,
 * until the event named by `until`, or until the game stops playing. Returns the last snapshot.
 */
export async function playWithBot(game, { skill = 'expert', seed = 'bot', seconds = 60, until } = {}) {
  const clock = window[Symbol.for('clock')];
  const { bot } = catalogue.find(({ rules }) => rules.tag === game.localName);
  let reached = false;
  if (until) game.addEventListener(until, () => (reached = true), { once: true });
  game.start();
  const think = bot(game, {
    settings: game.replay().settings,
    skill: SKILLS[skill],
    random: createRandom(seed),
  });
  const lastTick = game.snapshot().tick + seconds * 60;
  let thoughtAt = -1;
  let stillFrames = 0;
  while (game.state === 'playing' && !reached) {
    const { tick } = game.snapshot();
    if (tick >= lastTick) break;
    if (tick !== thoughtAt) think();
    stillFrames = tick === thoughtAt ? stillFrames + 1 : 0;
    if (stillFrames > GET_READY_FRAMES)
      throw new Error(`The game is playing, but stands still at tick ${tick}.`);
    thoughtAt = tick;
    await clock.unpaintedFrame();
  }
  await clock.endTask();
  return game.snapshot();
}
