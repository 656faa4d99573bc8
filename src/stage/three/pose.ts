/** One solid in one frame. Lengths are in candy widths from the field's corner, with y upward. */
import type { Point } from '../../core/math.js';

export interface Pose extends Point {
  kind: number;
  scale: number;
  squash: number;
  /** Radians about the horizontal, the vertical and the line of sight. A positive `roll` is clockwise. */
  pitch: number;
  yaw: number;
  roll: number;
  glow: number;
  decal: number;
  /** How far a jelly's top leans to the right, and how far a wave round its outline stands out. */
  sway: number;
  ripple: number;
  /** From 0 to 1: how far it has risen from the board, which moves its shadow away. */
  lift: number;
  /** Where a jelly is pressed flat. Each points at a neighbour, and its length is 1 over the flat's distance in radii. */
  contacts: Point[];
}

export const poseAt = ({ x, y }: Point, kind: number): Pose => ({
  x,
  y,
  kind,
  scale: 1,
  squash: 0,
  pitch: 0,
  yaw: 0,
  roll: 0,
  glow: 0,
  decal: 0,
  sway: 0,
  ripple: 0,
  lift: 0,
  contacts: [],
});

/** From -1 to 1, and the same for the same `seed`, so that a run looks the same each time. */
export const noise = (seed: number): number => (Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1) * 2 - 1;
