/** A bot's play, worked out here so that the page holds no bot whose time or heap would be counted. */
import { SKILLS, type Bot } from '../../src/core/bot.js';
import { createRandom } from '../../src/core/random.js';
import { range } from '../../src/core/math.js';
import type { Run } from '../../src/core/run.js';
import { catalogue } from '../../src/games/catalogue.js';
import { createRun, type GameTag } from '../../src/rules.js';
import { timeMs } from '../measure.js';
import type { Step } from './in-page/stepper.js';

export interface Player {
  /** The next ticks of an expert's play. A run that ends is followed by another. */
  next(ticks: number): Step[];
  /** Makes the next tick the first of a new run. */
  restart(): void;
  /** The inputs that the current run has accepted, as its replay writes them. */
  accepted(): string;
  /** How long the rules took over each tick so far. */
  readonly rulesMs: number[];
}

export function createPlayer(tag: GameTag): Player {
  const bot = catalogue.find(({ rules }) => rules.tag === tag)!.bot as Bot<unknown, object>;
  const rulesMs: number[] = [];
  let runs = 0;
  let run: Run | undefined;
  let think: () => void;
  let inputs: unknown[];

  function step(): Step {
    let seed: string | undefined;
    if (!run || run.snapshot().over) {
      seed = `bench-${runs++}`;
      run = createRun(tag, { seed }) as Run;
      think = bot(
        { snapshot: run.snapshot, act: (input) => inputs.push(input) },
        { settings: run.replay().settings, skill: SKILLS.expert, random: createRandom(seed) },
      );
    }
    inputs = [];
    think();
    inputs.forEach(run.act);
    rulesMs.push(timeMs(run.step));
    return { seed, inputs, score: run.snapshot().score };
  }

  return {
    rulesMs,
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
