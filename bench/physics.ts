/** Candy Blast's solver: against matter-js, from the largest candies to the smallest, and in a whole replay. */
import Matter from 'matter-js';
import { range, TICK_MS } from '../src/core/math.js';
import { openRun } from '../src/core/run.js';
import { defaultsOf } from '../src/core/settings.js';
import { simulate } from '../src/core/simulate.js';
import { bot } from '../src/games/candy-blast/rules/bot.js';
import { GRAVITY, HEIGHT, stepBodies, WIDTH } from '../src/games/candy-blast/rules/physics.js';
import { rules, type Candy, type State } from '../src/games/candy-blast/rules/rules.js';
import { createRun, verifyReplay } from '../src/rules.js';
import { atMost, median, timeMs } from './measure.js';

const SIZES = [10, 7.5, 5, 2.5, 0];
const TICKS = 30;
const WARM_UP_ROUNDS = 10;
const ROUNDS = 41;
const WALL = 200;

/** A field filled to the top, less every tenth candy, so that the pile is awake and mostly in contact. */
function unsettledPile(candySize: number): Candy[] {
  const settings = {
    ...defaultsOf(rules.settings),
    candySize,
    startFill: 70,
    spawnSpeed: 10,
    dangerTime: 30,
  };
  const { world, step } = openRun(rules, 'bench', settings);
  while (!world.reason) step();
  return (world.state as State).candies.filter((_, index) => index % 10 > 0);
}

function ownStepMs(pile: Candy[]): number {
  const bodies = pile.map((candy) => ({ ...candy }));
  let movingTicks = 0;
  const ms = timeMs(() => range(TICKS).forEach(() => (movingTicks += Number(stepBodies(bodies)))));
  if (movingTicks < TICKS) throw new Error('The pile came to rest while it was being timed.');
  return ms / TICKS;
}

/** One update a tick, with the library's default iterations. */
function matterStepMs(pile: Candy[]): number {
  const { Bodies, Composite, Engine } = Matter;
  const engine = Engine.create({ gravity: { x: 0, y: 1, scale: GRAVITY / TICK_MS / TICK_MS } });
  const wall = (x: number, y: number, width: number, height: number): Matter.Body =>
    Bodies.rectangle(x, y, width, height, { isStatic: true });
  Composite.add(engine.world, [
    wall(WIDTH / 2, HEIGHT + WALL / 2, WIDTH + 2 * WALL, WALL),
    ...[-WALL / 2, WIDTH + WALL / 2].map((x) => wall(x, HEIGHT / 2, WALL, 2 * HEIGHT)),
    ...pile.map(({ x, y, radius }) => Bodies.circle(x, y, radius)),
  ]);
  return timeMs(() => range(TICKS).forEach(() => Engine.update(engine, TICK_MS))) / TICKS;
}

/** The two alternate, so that a busy machine slows both. */
function compare(size: number): { size: number; candies: number; ownMs: number; matterMs: number } {
  const pile = unsettledPile(size);
  const rounds = range(WARM_UP_ROUNDS + ROUNDS)
    .map(() => ({ own: ownStepMs(pile), matter: matterStepMs(pile) }))
    .slice(WARM_UP_ROUNDS);
  const ownMs = median(rounds.map(({ own }) => own));
  return { size, candies: pile.length, ownMs, matterMs: median(rounds.map(({ matter }) => matter)) };
}

function verifyMsPerSecond(): number {
  const played = createRun('candy-blast', { seed: 'bench', settings: { candySize: 0 } });
  simulate(played, bot, 'expert');
  const replay = played.replay();
  return median(range(3).map(() => timeMs(() => verifyReplay(replay)))) / ((replay.ticks * TICK_MS) / 1000);
}

export function run(): boolean {
  const firstPileMs = range(ROUNDS).map((seed) => timeMs(() => createRun('candy-blast', { seed })));
  console.log(
    `The first pile: ${firstPileMs[0]!.toFixed(1)} ms cold, then ${median(firstPileMs).toFixed(1)} ms`,
  );
  const rows = SIZES.map(compare);
  console.table(
    rows.map(({ size, candies, ownMs, matterMs }) => ({
      'candy-size': size,
      candies,
      'ms a step': Number(ownMs.toFixed(4)),
      'µs a candy': Number(((1000 * ownMs) / candies).toFixed(2)),
      'matter-js ms': Number(matterMs.toFixed(3)),
      ratio: Number((ownMs / matterMs).toFixed(3)),
    })),
  );
  const [fewest, most] = [rows[0]!, rows.at(-1)!];
  const exponent = Math.log(most.ownMs / fewest.ownMs) / Math.log(most.candies / fewest.candies);
  return [
    atMost('the worst ratio to matter-js', Math.max(...rows.map((row) => row.ownMs / row.matterMs)), 0.2),
    atMost('the power of the candies that the cost grows with', exponent, 1.25),
    atMost('ms to verify a second of play with the smallest candies', verifyMsPerSecond(), 20),
  ].every(Boolean);
}
