/**
 * The five solids, posed and fitted to a box from -1 to 1. A piece only ever turns about the line of sight,
 * so its far side is left out, and the triangles go to the outline instead.
 */
import {
  BufferGeometry,
  Float32BufferAttribute,
  IcosahedronGeometry,
  LatheGeometry,
  PlaneGeometry,
  SphereGeometry,
  Triangle,
  Vector2,
  Vector3,
} from 'three';
import { range } from '../../core/math.js';
import { RoundedBoxGeometry } from 'three/addons/geometries/RoundedBoxGeometry.js';
import type { Solid } from '../candy/candy.js';

/** A solid, or the plane that holds a brand's picture or a plain piece. */
export type Shape = Solid | 'plane';

interface Vertex {
  position: Vector3;
  normal: Vector3;
}
type Face = [Vertex, Vertex, Vertex];

const QUARTER = Math.PI / 2;
const GEM_BEVEL = 0.13;

function facesOf(geometry: BufferGeometry): Face[] {
  const { position, normal } = (geometry.index ? geometry.toNonIndexed() : geometry).attributes;
  const vertex = (index: number): Vertex => ({
    position: new Vector3().fromBufferAttribute(position!, index),
    normal: new Vector3().fromBufferAttribute(normal!, index),
  });
  return range(position!.count / 3).map((face) => [
    vertex(3 * face),
    vertex(3 * face + 1),
    vertex(3 * face + 2),
  ]);
}

/** Leans each normal toward a ball's. A flat side would otherwise take a single colour from the light. */
const roundNormals = (faces: Face[], share: number): Face[] =>
  faces.map(
    (face) =>
      face.map(({ position, normal }) => ({
        position,
        normal: normal.clone().lerp(position.clone().normalize(), share).normalize(),
      })) as Face,
  );

/** Part of an ellipse, for a profile. Angles are in quarter turns, anticlockwise from the right. */
const arc = (centre: Vector2, radii: Vector2, from: number, to: number, steps: number): Vector2[] =>
  range(steps + 1).map((step) => {
    const angle = QUARTER * (from + ((to - from) * step) / steps);
    return new Vector2(Math.cos(angle), Math.sin(angle)).multiply(radii).add(centre);
  });

/** A facet with a border whose light rolls over the edge. */
function bevelled(face: Face): Face[] {
  const middle = face.reduce((sum, { position }) => sum.addScaledVector(position, 1 / 3), new Vector3());
  const inner = face.map(({ position, normal }) => ({
    position: position.clone().lerp(middle, GEM_BEVEL),
    normal,
  })) as Face;
  const outer = roundNormals([face], 0.75)[0]!;
  const border = [0, 1, 2].flatMap((corner): Face[] => {
    const next = (corner + 1) % 3;
    return [
      [outer[corner]!, outer[next]!, inner[next]!],
      [outer[corner]!, inner[next]!, inner[corner]!],
    ];
  });
  return [inner, ...border];
}

function gem(): Face[] {
  // This tilt brings one facet facing the viewer, inside a six-sided outline. The turn lets the next catch the light.
  const facetForward = Math.atan((3 - Math.sqrt(5)) / 2);
  const geometry = new IcosahedronGeometry().rotateY(facetForward).rotateZ(QUARTER + 0.3);
  return roundNormals(facesOf(geometry).flatMap(bevelled), 0.22);
}

function drum(): Face[] {
  const [halfHeight, bevel] = [0.66, 0.24];
  const rim = new Vector2(bevel, bevel);
  const profile = [
    ...arc(new Vector2(1 - bevel, bevel - halfHeight), rim, -0.6, 0, 2),
    ...arc(new Vector2(1 - bevel, halfHeight - bevel), rim, 0, 1, 3),
    new Vector2(0, halfHeight + 0.02),
  ];
  return roundNormals(facesOf(new LatheGeometry(profile, 28).rotateX(0.55)), 0.35);
}

function gumdrop(): Face[] {
  const [base, foot] = [-0.62, 0.26];
  const profile = [
    ...arc(new Vector2(1 - foot, base), new Vector2(foot, foot), -1, -0.3, 2),
    ...arc(new Vector2(0, base), new Vector2(1, 1.56), 0, 1, 11),
  ];
  return roundNormals(facesOf(new LatheGeometry(profile, 20).rotateX(0.14)), 0.35);
}

const SHAPES: Record<Shape, () => Face[]> = {
  // Few rings will do, since the shaders round the normals out for each pixel.
  ball: () => facesOf(new SphereGeometry(1, 44, 3, 0, 4 * QUARTER, 0, QUARTER).rotateX(QUARTER)),
  gem,
  cube: () =>
    roundNormals(facesOf(new RoundedBoxGeometry(2, 2, 2, 2, 0.42).rotateY(-0.22).rotateX(0.3)), 0.35),
  drum,
  gumdrop,
  plane: () => facesOf(new PlaneGeometry(2, 2)),
};

const facesFront = ([a, b, c]: Face): boolean =>
  Triangle.getNormal(a.position, b.position, c.position, new Vector3()).z > 0;

export function createGeometry(shape: Shape): BufferGeometry {
  const vertices = SHAPES[shape]().filter(facesFront).flat();
  const geometry = new BufferGeometry();
  for (const name of ['position', 'normal'] as const) {
    const numbers = vertices.flatMap((vertex) => vertex[name].toArray());
    geometry.setAttribute(name, new Float32BufferAttribute(numbers, 3));
  }
  geometry.center().computeBoundingBox();
  const { x, y } = geometry.boundingBox!.max;
  const fit = 1 / Math.max(x, y);
  return geometry.scale(fit, fit, fit);
}
