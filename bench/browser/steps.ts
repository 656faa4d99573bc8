/** A bot's play, worked out here so that the page holds no bot whose time or heap would be counted. */
import { SKILLS, type Bot } from '../../src/core/bot.js';
import { createRandom } from '../../src/core/random.js';
import { range } from '../../src/core/math.js';
import type { Run } from '../../src/core/run.js';
import { catalogue } from '../../src/games/catalogue.js';
import { createRun, type GameTag } from '../../src/rules.js';
import type { Step } from './in-page/stepper.js';

export interface Player {
  /** The next ticks of an expert's play. A run that ends is followed by another. */
  next(ticks: number): Step[];
  /** Makes the next tick the first of a new run. */
  restart(): void;
  /** The inputs that the current run has accepted, as its replay writes them. */
  accepted(): string;
  /** The ticks, counted over all runs, in which a booster was earned or used. */
  readonly boosterTicks: number[];
}

/** The page's game must have the same `settings`. */
export function createPlayer(tag: GameTag, settings = {}): Player {
  const bot = catalogue.find(({ rules }) => rules.tag === tag)!.bot as Bot<unknown, object>;
  const boosterTicks: number[] = [];
  let tick = 0;
  let runs = 0;
  let run: Run | undefined;
  let think: () => void;
  let inputs: unknown[];

  function step(): Step {
    let seed: string | undefined;
    if (!run || run.snapshot().over) {
      seed = `bench-${runs++}`;
      run = createRun(tag, { seed, settings }) as Run;
      think = bot(
        { snapshot: run.snapshot, act: (input) => inputs.push(input) },
        { settings: run.replay().settings, skill: SKILLS.expert, random: createRandom(seed) },
      );
    }
    inputs = [];
    think();
    inputs.forEach(run.act);
    if (run.step().some(({ name }) => name.startsWith('Booster'))) boosterTicks.push(tick);
    tick++;
    return { seed, inputs, score: run.snapshot().score };
  }

  return {
    boosterTicks,
    next: (ticks) => range(ticks).map(step),
    restart: () => (run = undefined),
    accepted: () => run?.replay().inputs ?? '',
  };
}

/** The same play in fewer frames: a tick without input joins the frame before it. */
export function inFramesOf(maxTicks: number, steps: Step[]): Step[] {
  const frames: (Step & { ticks: number })[] = [];
  for (const step of steps) {
    const last = frames.at(-1);
    if (!last || last.ticks === maxTicks || step.seed || step.inputs?.length)
      frames.push({ ...step, ticks: 1 });
    else Object.assign(last, { ticks: last.ticks + 1, score: step.score });
  }
  return frames;
}
