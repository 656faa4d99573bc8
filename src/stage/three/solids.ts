/** The built-in shapes, each about as wide as a box from -1 to 1. */
import {
  BufferGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  LatheGeometry,
  PlaneGeometry,
  SphereGeometry,
  Vector2,
  Vector3,
} from 'three';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { range } from '../../core/math.js';
import type { Solid, Variant } from '../candy/candy.js';
import { noise } from './pose.js';

/** A `plane` holds a brand's picture or a plain piece. A candy breaks into `shard`s, and a jelly into `drop`s. */
export type Shape = Solid | Variant | 'jelly' | 'plane' | 'shard' | 'drop';

const QUARTER = Math.PI / 2;
/** A corner of the decal's box, where nothing is painted. */
const UNPAINTED = [-1.15, 1.15];

/** Sets `paint`, the point of the decal's box that each vertex shows. */
function painted(geometry: BufferGeometry, pointOf: (position: Vector3) => number[]): BufferGeometry {
  const positions = geometry.getAttribute('position');
  const points = range(positions.count).flatMap((index) =>
    pointOf(new Vector3().fromBufferAttribute(positions, index)),
  );
  return geometry.setAttribute('paint', new Float32BufferAttribute(points, 2));
}

const unpainted = (geometry: BufferGeometry): BufferGeometry => painted(geometry, () => UNPAINTED);

/** Moves each vertex. Normals are worked out again: smooth if it has an index, and otherwise flat. */
function reshaped(geometry: BufferGeometry, move: (position: Vector3) => Vector3): BufferGeometry {
  const positions = geometry.getAttribute('position');
  for (const index of range(positions.count)) {
    const { x, y, z } = move(new Vector3().fromBufferAttribute(positions, index));
    positions.setXYZ(index, x, y, z);
  }
  geometry.computeVertexNormals();
  return geometry;
}

/** Leans each normal toward a ball's. A flat side would otherwise take a single colour from the light. */
function domed(geometry: BufferGeometry, share: number): BufferGeometry {
  const normals = geometry.getAttribute('normal');
  for (const index of range(normals.count)) {
    const outward = new Vector3().fromBufferAttribute(geometry.getAttribute('position'), index).normalize();
    const { x, y, z } = new Vector3().fromBufferAttribute(normals, index).lerp(outward, share).normalize();
    normals.setXYZ(index, x, y, z);
  }
  return geometry;
}

/** Turns a profile about the vertical. It is written as `radius height` pairs, from the bottom up. */
const lathe = (profile: string, sides: number): BufferGeometry =>
  new LatheGeometry(
    profile.split(',').map((pair) => new Vector2(...pair.trim().split(' ').map(Number))),
    sides,
    2 * QUARTER,
  );

/** Only the near half. The shader turns a ball's pattern and not its mesh, so the triangles go to the outline. */
const ball = (sides: number, rings: number): BufferGeometry =>
  unpainted(new SphereGeometry(1, sides, rings, 0, 4 * QUARTER, 0, QUARTER).rotateX(QUARTER));

function disc(): BufferGeometry {
  const profile = '0 -.48, .8 -.44, 1 -.26, 1.02 .2, .95 .37, .8 .45, .4 .5, 0 .51';
  const geometry = lathe(profile, 26).rotateX(QUARTER);
  return painted(geometry, ({ x, y }) => [x * 0.9, y * 0.9])
    .rotateX(-1.1)
    .rotateY(0.55);
}

function ribbed(): BufferGeometry {
  const [ribs, depth, twist] = [8, 0.055, 0.55];
  const geometry = reshaped(new SphereGeometry(1, 4 * ribs, 10, -QUARTER), (position) => {
    const { x, y, z } = position;
    const swell = 1 + depth * Math.cos(ribs * Math.atan2(x, z));
    return position.set(x * swell, y, z * swell).applyAxisAngle(new Vector3(0, 1, 0), twist * y);
  });
  return unpainted(geometry.rotateX(0.35));
}

/** A brilliant cut: alternate rings are turned by half a side, which makes each facet a triangle. */
function gem(): BufferGeometry {
  const sides = 8;
  const cut = lathe('0 -1.2, .66 -.5, 1.08 .04, 1.08 .16, .62 .66, 0 .66', sides).toNonIndexed();
  const isTurned = (y: number): boolean => y > 0.5 || (y < -0.4 && y > -0.6);
  const geometry = reshaped(cut, (position) =>
    position.applyAxisAngle(
      new Vector3(0, 1, 0),
      isTurned(position.y) ? (Math.sign(position.y) * 2 * QUARTER) / sides : 0,
    ),
  );
  return unpainted(domed(geometry, 0.14).scale(1.05, 1.05, 1.05).translate(0, 0.14, 0).rotateX(0.05));
}

function cube(): BufferGeometry {
  const geometry = domed(new RoundedBoxGeometry(1.62, 1.58, 1.52, 2, 0.3), 0.22);
  // The front and the back each show the middle of the decal, which is painted for a cube seen from the right.
  return painted(geometry, ({ x, y }) => [x * 0.95 - 0.17, y * 0.95 - 0.2])
    .rotateY(-0.6)
    .rotateX(0.08);
}

/** Two shells and a filling. The decal has the top's picture in its upper half, and the filling's colour below. */
function drum(): BufferGeometry {
  const [sides, size] = [22, 1.07];
  const bottom = lathe('0 -.68, .7 -.6, .98 -.36, .96 -.18, .8 -.15', sides);
  const filling = lathe('.8 -.17, .92 0, .8 .17', sides);
  const top = lathe('.8 .15, .97 .18, 1 .34, .8 .56, .45 .67, 0 .7', sides);
  return mergeGeometries([
    unpainted(bottom),
    painted(filling, () => [0, -0.59]),
    painted(top, ({ x, z }) => [x * 0.72, 0.58 - z * 0.5]),
  ])
    .scale(size, 1.08 * size, size)
    .rotateX(0.1);
}

/** Fluted, as if turned out of a mould, and tipped to show its top. */
function gumdrop(): BufferGeometry {
  const [flutes, depth] = [8, 0.06];
  const plain = lathe('0 -.7, .86 -.7, 1 -.55, .9 0, .76 .46, .56 .76, .28 .9, 0 .92', 4 * flutes);
  const fluted = reshaped(plain, (position) => {
    const swell = 1 + depth * Math.cos(flutes * Math.atan2(position.x, position.z));
    return position.multiply(new Vector3(swell, 1, swell));
  });
  return unpainted(fluted.rotateX(0.12).translate(0, 0.1, 0));
}

/** A piece cut from a stick of rock, lying at a slant. */
function roll(): BufferGeometry {
  const stick = lathe('0 -.9, .64 -.9, .76 -.85, .8 -.74, .8 .74, .76 .85, .64 .9, 0 .9', 24);
  return painted(domed(stick, 0.08), ({ x, y }) => [x * 0.8, y * 0.75])
    .rotateX(0.25)
    .rotateZ(-0.75);
}

/** A lopsided lump with flat sides. A corner's place depends only on where it was, so its sides stay joined. */
const shard = (): BufferGeometry =>
  unpainted(
    reshaped(new IcosahedronGeometry(), (position) =>
      position
        .multiplyScalar(0.9 + 0.35 * noise(Math.round(9 * position.x + 31 * position.y + 77 * position.z)))
        .multiply(new Vector3(1.15, 0.85, 0.6)),
    ),
  );

const SHAPES: Record<Shape, () => BufferGeometry> = {
  ball: () => ball(36, 5),
  jelly: () => ball(36, 6),
  drop: () => ball(14, 3).scale(0.72, 0.72, 0.72),
  disc,
  ribbed,
  roll,
  gem,
  cube,
  drum,
  gumdrop,
  shard: () => domed(shard(), 0.3),
  plane: () => painted(new PlaneGeometry(2, 2), ({ x, y }) => [x, y]),
};

const built = new Map<Shape, BufferGeometry>();

/** Builds the first of these that has not been built yet. Returns whether there was one. */
export function buildNextShape(shapes: Shape[]): boolean {
  const shape = shapes.find((each) => !built.has(each));
  if (shape) built.set(shape, SHAPES[shape]());
  return !!shape;
}

export function createGeometry(shape: Shape): BufferGeometry {
  buildNextShape([shape]);
  // A geometry's own `clone` would first build its class's default shape.
  return new BufferGeometry().copy(built.get(shape)!);
}
