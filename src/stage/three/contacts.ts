/** Where jellies press on each other and on the jar. */
import type { Point } from '../../core/math.js';
import type { Box } from '../surface.js';
import type { Pose } from './pose.js';

/** A jelly is drawn this much wider than its circle in the rules, and so bulges into the gaps of a pile. */
export const BULGE = 1.17;
export const MAX_CONTACTS = 6;
/** A flat a little past the halfway line, since the shader rounds its corners off. */
const OVERLAP = 1.05;
/** In radii. A deeper dent would fold the mesh, and a flat any further has no effect. */
const [NEAREST, FARTHEST] = [0.7, 1.5];

function press(pose: Pose, direction: Point, radii: number): void {
  if (radii > FARTHEST) return;
  const nearness = 1 / (OVERLAP * Math.max(NEAREST, radii));
  pose.contacts.push({ x: direction.x * nearness, y: direction.y * nearness });
}

/** Sets each one's `contacts`. `walls` is in the poses' units, and open at the top. */
export function findContacts(poses: readonly Pose[], walls: Box | undefined): void {
  for (const pose of poses) pose.contacts = [];
  const fromLeft = [...poses].sort((one, other) => one.x - other.x);
  const widest = Math.max(...poses.map(({ scale }) => scale));
  fromLeft.forEach((one, index) => {
    for (let next = index + 1; next < fromLeft.length; next++) {
      const other = fromLeft[next]!;
      const [x, y] = [other.x - one.x, other.y - one.y];
      if (x > FARTHEST * widest) break;
      const distance = Math.hypot(x, y) || 1;
      const radii = (2 * distance) / (one.scale + other.scale);
      // A chosen jelly swells in front of the others, and stays round.
      if (one.glow <= other.glow + 0.1) press(one, { x: x / distance, y: y / distance }, radii);
      if (other.glow <= one.glow + 0.1) press(other, { x: -x / distance, y: -y / distance }, radii);
    }
    if (!walls) return;
    const radius = one.scale / 2;
    press(one, { x: -1, y: 0 }, (one.x - walls.x) / radius);
    press(one, { x: 1, y: 0 }, (walls.x + walls.width - one.x) / radius);
    press(one, { x: 0, y: -1 }, (one.y - walls.y) / radius);
  });
  for (const { contacts } of poses)
    if (contacts.length > MAX_CONTACTS)
      contacts
        .sort((one, other) => Math.hypot(other.x, other.y) - Math.hypot(one.x, one.y))
        .splice(MAX_CONTACTS);
}
