import { maxSeconds } from '../../src/core/game.js';
import { isWhole } from '../../src/core/math.js';
import { prizeDurations, prizeSettings, stepPrizes, takePrize } from '../../src/core/prizes.js';
import { runOpener } from './open-run.js';

const read = ({ value }) => (isWhole(value, -99, 99) ? value : null);
const logAs = (name) => (world, value) => world.state.log.push(`${name}${value}@${world.tick}`) > 0;

const step = (world) => stepPrizes(world, { place: () => ++world.state.shown > 0, remove() {} });

/** A game with no board, to test what the core does for every game. */
export const toyRules = {
  tag: 'toy-game',
  revision: 1,
  settings: { maxSeconds: maxSeconds(), ...prizeSettings, ...prizeDurations },
  inputs: {
    free: { read, apply: logAs('free') },
    paced: { read, gap: 5, apply: (world, value) => value !== 13 && logAs('paced')(world, value) },
    latest: { read, gap: 3, latestWins: true, apply: logAs('latest') },
    score: { read, apply: (world, points) => (world.award(points, []), true) },
    take: { apply: (world) => world.prizes[0].visible && (takePrize(world, 'prize-one'), true) },
  },
  createState: () => ({ log: [], shown: 0 }),
  start: step,
  step,
  snapshot: ({ state }) => structuredClone(state),
};

export const openToy = runOpener(toyRules);
