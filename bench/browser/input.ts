/** Frames from an accepted input to a changed pixel: the same run is captured with the input and without it. */
import type { GameTag } from '../../src/rules.js';
import type { Step } from './in-page/stepper.js';
import { withBrowser } from './harness.js';
import { checkLimit, printTable } from './report.js';
import { createPlayer } from './steps.js';
import { GAMES, labelOf } from './subjects.js';

const SEARCHED_TICKS = 600;
const CAPTURED_FRAMES = 4;

/** For each type of input, the bot's play up to the first tick that accepts one. */
function firstOfEachType(tag: GameTag): Map<string, Step[]> {
  const player = createPlayer(tag);
  const steps = player.next(2);
  const found = new Map<string, Step[]>();
  while (steps.length < SEARCHED_TICKS) {
    const before = player.accepted();
    steps.push(...player.next(1));
    const [input, another] = steps.at(-1)!.inputs as { type: string }[];
    if (input && !another && player.accepted() !== before && !found.has(input.type))
      found.set(input.type, [...steps]);
  }
  if (!found.size) throw new Error(`The bot gave ${tag} no input.`);
  return found;
}

export const run = (): Promise<boolean> =>
  withBrowser(GAMES, async (open) => {
    const rows = [];
    for (const tag of GAMES) {
      const tab = await open(tag, { probe: 'stepper' });
      const types = firstOfEachType(tag);
      let worst = 0;
      for (const steps of types.values()) {
        const captureFrames = (step: Step): Promise<string[]> =>
          tab.call('captureFrames', steps.slice(0, -2), [
            steps.at(-2),
            step,
            ...Array(CAPTURED_FRAMES - 1).fill({}),
          ]);
        const [given, withheld] = [await captureFrames(steps.at(-1)!), await captureFrames({})];
        const frames = given.findIndex((checksum, index) => checksum !== withheld[index]);
        if (frames === 0) throw new Error(`Two captures of ${tag} differed before the input.`);
        worst = Math.max(worst, frames < 0 ? Infinity : frames);
      }
      await tab.close();
      const text = worst > CAPTURED_FRAMES ? `over ${CAPTURED_FRAMES}` : String(worst);
      rows.push([
        labelOf(tag),
        [...types.keys()].map((type) => `\`${type}\``).join(', '),
        checkLimit(worst, 1, text),
      ]);
    }
    return printTable(['Game', 'Inputs', 'Frames until the slowest shows, ≤ 1'], rows);
  });
