import type { Point } from '../core/math.js';

/** Not for rules, since `Math.hypot` differs between engines. */
export const distance = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);
