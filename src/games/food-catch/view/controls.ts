/** Keys, buttons and fingers share one queue, in which the latest wins. */
import { TICKS_PER_SECOND } from '../../../core/math.js';
import type { Controls, ControlsHost } from '../../../stage/view.js';
import { playerUnitsPerSecond } from '../rules/levels.js';
import type { Input } from '../rules/rules.js';
import { WIDTH, type CatchWorld } from '../rules/state.js';

/** The least that a press moves, however short: under an item's reach, so that taps can get to any item. */
const STEP_UNITS = 30;

const STOP: Input = { type: 'steer', direction: 0 };
const LEFT: Input = { type: 'steer', direction: -1 };
const RIGHT: Input = { type: 'steer', direction: 1 };

const steering = (command: string): Input => (command === 'move-left' ? LEFT : RIGHT);

export function createControls(host: ControlsHost<CatchWorld, unknown, { touchControl: string }>): Controls {
  const stepTicks = Math.round((STEP_UNITS / playerUnitsPerSecond(host.world.settings)) * TICKS_PER_SECOND);
  /** By command or pointer id, oldest first. */
  const held = new Map<string | number, Input>();
  let step = { input: STOP, ticks: 0 };
  /** The input when nothing is held. In `drag`, the move to where the finger was lifted. */
  let resting = STOP;
  let sent = STOP;

  function begin(source: string | number, input: Input): void {
    held.delete(source);
    held.set(source, input);
    step = { input, ticks: input.type === 'steer' ? stepTicks : 0 };
    resting = STOP;
    // At once, since the first input ends the get-ready time early.
    host.act((sent = input));
  }

  return {
    press(command, repeat): void {
      if (!repeat) begin(command, steering(command));
    },
    hold(commands): void {
      const latest = commands.at(-1);
      for (const source of held.keys())
        if (typeof source === 'string' && source !== latest) held.delete(source);
      if (latest) held.set(latest, steering(latest));
    },
    touch({ id, phase, x }): void {
      const isDrag = host.look.touchControl === 'drag';
      const input: Input = isDrag ? { type: 'move-to', x: Math.round(x) } : x < WIDTH / 2 ? LEFT : RIGHT;
      if (phase === 'down') begin(id, input);
      else if (phase === 'move') held.set(id, input);
      else {
        held.delete(id);
        if (phase === 'cancel') step.ticks = 0;
        else if (isDrag && !held.size) resting = input;
      }
    },
    // Releases are sent from here, so that one made during a pause is not lost.
    tick(): void {
      const wanted = step.ticks-- > 0 ? step.input : ([...held.values()].at(-1) ?? resting);
      if (wanted !== sent) host.act((sent = wanted));
    },
  };
}
