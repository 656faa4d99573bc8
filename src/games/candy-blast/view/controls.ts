/** Drags, single taps and a keyboard cursor all build the same chain. */
import { lerp, type Point } from '../../../core/math.js';
import { CURSOR_STEPS, type CursorStep } from '../../../stage/candy/cursor.js';
import { distance } from '../../../stage/distance.js';
import type { Controls, ControlsHost } from '../../../stage/view.js';
import { canLink } from '../rules/chains.js';
import type { BlastWorld, Candy } from '../rules/state.js';
import type { Aim, BlastView } from './view.js';

interface Gesture {
  id: number;
  from: Point;
  /** Lifting the finger lets the chain go. After a plain tap it stays. */
  releases: boolean;
}

/** In radii. A tap may miss slightly, and a drag that only grazes the link before does not undo it. */
const [TAP_REACH, DRAG_REACH, BACK_REACH] = [1.3, 1, 0.8];
/** In field units: how finely a drag's path is searched, and how far a tap may slip. */
const [PATH_STEP, TAP_SLIP] = [2, 16];
/** The longest that the rules spend on one input. */
const INPUT_TICKS = 2;
/** The cursor first shows on the candy nearest to this. */
const CURSOR_START = { x: 135, y: 380 };

export function createControls(host: ControlsHost<BlastWorld, BlastView, unknown>): Controls {
  const { state } = host.world;
  const aim: Aim = {};
  /** The chain as it will be once the rules have caught up, which may take `lagTicks`. */
  let chain: number[] = [];
  let lagTicks = 0;
  let gesture: Gesture | undefined;
  /** A pause cancels the touch after the rules have stopped taking input, so the next tick sends the cancel again. */
  let isCancelPending = false;

  function send(type: string, id?: number): void {
    if (id) chain.push(id);
    else chain = type === 'unlink' ? chain.slice(0, -1) : [];
    lagTicks += INPUT_TICKS;
    isCancelPending = false;
    host.act({ type, id });
  }

  /** The candy that costs least, if one costs less than `limit`. */
  function cheapest(costOf: (candy: Candy) => number, limit = Infinity): Candy | undefined {
    let best: Candy | undefined;
    for (const candy of state.candies) if (costOf(candy) < limit) limit = costOf((best = candy));
    return best;
  }

  const candyAt = (at: Point, reach?: number): Candy | undefined =>
    cheapest((candy) => distance(candy, at) / candy.radius, reach);

  const fits = (candy: Candy): boolean => canLink({ ...state, chain }, candy);

  /** Goes back to a linked candy, carries on to one that fits, and starts afresh from any other. */
  function choose(candy?: Candy): void {
    if (candy && chain.includes(candy.id)) {
      while (chain.at(-1) !== candy.id) send('unlink');
      return;
    }
    if (!candy || !fits(candy)) send('cancel');
    if (candy) send('link', candy.id);
  }

  function drag(gesture: Gesture, from: Point, to: Point): void {
    const steps = Math.ceil(distance(from, to) / PATH_STEP);
    for (let step = 1; step <= steps; step++) {
      const at = { x: lerp(from.x, to.x, step / steps), y: lerp(from.y, to.y, step / steps) };
      const candy = candyAt(at, DRAG_REACH);
      if (!candy) continue;
      if (fits(candy)) send('link', candy.id);
      else if (candy.id === chain.at(-2) && candyAt(at, BACK_REACH)) send('unlink');
      else continue;
      gesture.releases = true;
    }
    gesture.releases ||= distance(gesture.from, to) > TAP_SLIP;
  }

  /** The nearest candy that way, favouring those straight ahead. */
  const beside = (from: Candy, [across, down]: CursorStep): Candy | undefined =>
    cheapest(
      (candy) =>
        distance(candy, from) ** 2 / Math.max(0, (candy.x - from.x) * across + (candy.y - from.y) * down),
    );

  return {
    press(command, repeat): void {
      const way = CURSOR_STEPS[command];
      const cursor = aim.cursor ?? candyAt(CURSOR_START);
      aim.cursor = (way && aim.cursor && beside(aim.cursor, way)) ?? cursor;
      host.view.aim = aim;
      if (way || repeat) return;
      if (command === 'blast') send('release');
      else if (cursor && cursor.id === chain.at(-1)) send('unlink');
      else choose(cursor);
    },
    touch(touch): void {
      const { id, phase } = touch;
      if (phase === 'down' && !gesture) {
        const candy = candyAt(touch, TAP_REACH);
        gesture = { id, from: touch, releases: !!candy && candy.id === chain.at(-1) };
        aim.cursor = undefined;
        choose(candy);
      }
      if (gesture?.id !== id) return;
      if (phase === 'cancel') send('cancel');
      else drag(gesture, aim.finger ?? touch, touch);
      if (phase === 'up' && gesture.releases) send('release');
      if (phase === 'up' || phase === 'cancel') gesture = undefined;
      isCancelPending = phase === 'cancel';
      aim.finger = gesture && touch;
      host.view.aim = aim;
    },
    tick(): void {
      if (isCancelPending) send('cancel');
      // The rules' chain is the true one: they may have refused a link, or taken one from the page's script.
      if (lagTicks) lagTicks--;
      else chain = [...state.chain];
      // When its candy is blasted, the cursor moves to the nearest one.
      aim.cursor &&= candyAt(aim.cursor);
      host.view.aim = aim;
    },
  };
}
