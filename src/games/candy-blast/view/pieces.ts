/** Animates the jellies: they wait at the top, wobble, roll, blink, and grow when linked. */
import { clamp, lerp, wrap } from '../../../core/math.js';
import type { Piece } from '../../../stage/candy/candy.js';
import { approach } from '../../../stage/ease.js';
import type { Frame, ViewHost } from '../../../stage/view.js';
import { BLINKING, CALM, DELIGHTED, WORRIED } from '../art/pieces.js';
import { HEIGHT, WIDTH } from '../rules/physics.js';
import { meanRadius, type BlastWorld, type Candy } from '../rules/state.js';

export interface Jelly extends Required<Piece> {
  /** 1 when linked, and below 0 when shrinking out of the way. */
  swell: number;
  /** It waits at this height before it falls, with its face under the lip. A plain one shows whole. */
  waitingY: number;
  wobble: number;
  wobbleAge: number;
}

export interface Jellies {
  of(candy: Candy): Jelly;
  wobble(candy: Candy, strength: number): void;
  /** Moves them all on by a frame, and returns them back to front. */
  pose(frame: Frame): Jelly[];
}

export const JAR = { x: 0, y: 0, width: WIDTH, height: HEIGHT };

const LINKED_GROWTH = 0.2;
/** In the plain look nothing grows: a link makes room for the loop round it, and other kinds step back further. */
const [PLAIN_LINKED_SCALE, PLAIN_SHRINK] = [0.8, 0.5];
/** Any more would wash out its colour. */
const LINKED_GLOW = 0.45;
const RESTING_SQUASH = 0.035;
const BLINK_SECONDS = 0.14;
const AT_REST = { scale: 1, squash: 0, turn: 0, glow: 0, decal: CALM, swell: 0, wobble: 0, wobbleAge: 0 };

export function createJellies({ state, settings }: BlastWorld, host: ViewHost<unknown>): Jellies {
  const jellies = new WeakMap<Candy, Jelly>();
  const { isPlain } = host.palette;
  let isFirstFrame = true;

  function of(candy: Candy): Jelly {
    const { x, y, kind, radius } = candy;
    if (!jellies.has(candy)) jellies.set(candy, { ...AT_REST, x, y, kind, waitingY: -radius });
    return jellies.get(candy)!;
  }

  function wobble(candy: Candy, strength: number): void {
    const jelly = of(candy);
    if (strength > jelly.wobble && !host.reducedMotion)
      Object.assign(jelly, { wobble: strength, wobbleAge: 0 });
  }

  function scaleOf(own: number, swell: number): number {
    if (!isPlain) return own * (1 + LINKED_GROWTH * swell);
    return swell > 0 ? lerp(own, PLAIN_LINKED_SCALE, swell) : own * (1 + PLAIN_SHRINK * swell);
  }

  function pose({ time, delta, between }: Frame): Jelly[] {
    const heldKind = state.candies.find(({ id }) => id === state.chain[0])?.kind;
    const settling = isFirstFrame ? Infinity : delta;
    isFirstFrame = false;
    const posed = [...state.next, ...state.candies].map((candy) => {
      const { id, kind, radius, impact } = candy;
      const jelly = of(candy);
      const place = state.next.indexOf(candy);
      const isLinked = state.chain.includes(id);
      const x = lerp(candy.lastX, candy.x, between);
      // Other colours shrink, which shows where a chain can go.
      const swell = isLinked ? 1 : place >= 0 ? -0.8 : heldKind && heldKind !== kind ? -0.5 : 0;
      const isWorried = state.dangerTicks || (candy.landed && candy.y < state.dangerY + 3 * radius);
      const isBlinking = wrap(time + id * 1.7, 3 + (id % 7) / 2) < BLINK_SECONDS;
      if (impact > 1) wobble(candy, Math.min(0.28, impact / 26));
      jelly.wobble = approach(jelly.wobble, 0, delta, 0.17);
      jelly.wobbleAge += delta;
      jelly.swell = approach(jelly.swell, swell, settling, 0.04);
      const waitingY = radius * (isPlain ? 0.85 : 0.5 - 0.2 * Math.max(0, place));
      jelly.waitingY = approach(jelly.waitingY, waitingY, settling, 0.12);
      // It rolls as it moves, then rights itself to a tilt of its own.
      jelly.turn = approach(jelly.turn + (x - jelly.x) / radius, 0.2 * Math.sin(id), settling, 0.7);
      jelly.x = x;
      jelly.y = Math.max(jelly.waitingY, lerp(candy.lastY, candy.y, between));
      jelly.kind = kind;
      jelly.scale = scaleOf(radius / meanRadius(settings), jelly.swell);
      jelly.squash = RESTING_SQUASH + jelly.wobble * Math.cos(jelly.wobbleAge * 24);
      jelly.glow = clamp(jelly.swell - 0.1, 0, LINKED_GLOW);
      const mood = isWorried ? WORRIED : state.feverTicks ? DELIGHTED : CALM;
      jelly.decal = isLinked ? DELIGHTED : isBlinking ? BLINKING : mood;
      return jelly;
    });
    return posed.sort((one, other) => one.glow - other.glow);
  }

  return { of, wobble, pose };
}
