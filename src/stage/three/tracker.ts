/** Follows pieces from frame to frame. A view says only where they are, so their speed and their end are worked out here. */
import type { Point } from '../../core/math.js';
import type { Piece } from '../candy/candy.js';
import { poseAt, type Pose } from './pose.js';
import { createSpring, type Spring } from './spring.js';

export interface Body extends Pose {
  piece: Piece;
  seed: number;
  /** In candy widths a second, and its change in the last frame. */
  velocity: Point;
  bump: Point;
  springs: Record<'pitch' | 'yaw' | 'sway' | 'ripple', Spring>;
  /** Radians that it has rolled sideways. */
  rolled: number;
  /** Its view has given the same object twice. Decoration is made anew for each frame, and never breaks. */
  isLasting: boolean;
  isBroken: boolean;
}

export interface Tracked {
  /** Back to front. */
  bodies: Body[];
  /** Those that were cleared in this frame. */
  broken: Body[];
}

/** Views light a piece fully just before they clear it. */
const CLEARING_GLOW = 0.95;
/** A piece that vanishes any smaller has shrunk away. */
const SMALLEST_TO_BREAK = 0.5;
/** A new object this close to where one vanished is the same candy, such as the copy that a view pops. */
const SAME_PLACE = 0.5;

export class Tracker {
  #bodies = new Map<Piece, Body>();
  #count = 0;

  /** `size` is a candy's width. Nothing breaks in the first frame of a view, which may show another run. */
  follow(pieces: readonly Piece[], size: number, delta: number, isNewView: boolean): Tracked {
    const present = new Set(pieces);
    const vanished = new Set([...this.#bodies.values()].filter(({ piece }) => !present.has(piece)));
    const broken: Body[] = [];
    const bodies = pieces.map((piece) => {
      const { kind, scale = 1, squash = 0, glow = 0, decal = 0 } = piece;
      const at = { x: piece.x / size, y: -piece.y / size };
      const known = this.#bodies.get(piece);
      const body = known ?? takeNearby(vanished, kind, at) ?? this.#create(piece, at);
      const isShrinking = Math.min(glow, body.glow) > CLEARING_GLOW && scale < body.scale;
      if (isShrinking && !body.isBroken) broken.push(body);
      body.isBroken = glow > CLEARING_GLOW && (body.isBroken || isShrinking);
      if (delta) measureSpeed(body, at, delta);
      return Object.assign(body, at, { piece, kind, scale, squash, glow, decal, isLasting: !!known });
    });
    this.#bodies = new Map(bodies.map((body) => [body.piece, body]));
    for (const body of vanished) {
      const wasCleared = body.isLasting || body.glow > CLEARING_GLOW;
      if (wasCleared && !body.isBroken && body.scale > SMALLEST_TO_BREAK) broken.push(body);
    }
    return { bodies, broken: isNewView ? [] : broken };
  }

  #create(piece: Piece, at: Point): Body {
    return {
      ...poseAt(at, piece.kind),
      piece,
      seed: ++this.#count,
      velocity: { x: 0, y: 0 },
      bump: { x: 0, y: 0 },
      springs: { pitch: createSpring(), yaw: createSpring(), sway: createSpring(), ripple: createSpring() },
      rolled: 0,
      isLasting: false,
      isBroken: false,
    };
  }
}

function takeNearby(vanished: Set<Body>, kind: number, { x, y }: Point): Body | undefined {
  for (const body of vanished)
    if (body.kind === kind && Math.hypot(body.x - x, body.y - y) < SAME_PLACE && vanished.delete(body))
      return body;
  return undefined;
}

function measureSpeed(body: Body, { x, y }: Point, delta: number): void {
  const velocity = { x: (x - body.x) / delta, y: (y - body.y) / delta };
  body.bump = { x: velocity.x - body.velocity.x, y: velocity.y - body.velocity.y };
  body.velocity = velocity;
}
