/** Bakes a scene's transforms into one geometry for each material, centred and fitted to a candy. */
import {
  Box3,
  BufferGeometry,
  Float32BufferAttribute,
  Matrix4,
  Vector3,
  type InstancedMesh,
  type Material,
  type Mesh,
  type MeshPhysicalMaterial,
  type Object3D,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { range } from '../../../core/math.js';
import type { Model } from './model.js';
import { Refusal } from './refusal.js';

const KEPT = /^(position|normal|color|uv\d?)$/;
/** In a candy's radii: the most that it may reach along an axis, and in any direction as it turns. */
const [LONGEST_HALF, FARTHEST] = [1.04, 1.25];
/** How opaque clear glass is drawn. */
const GLASS_OPACITY = 0.4;

/** A copy in plain floats, since quantised numbers cannot hold a transformed position. */
function bake(mesh: Mesh, transform: Matrix4): BufferGeometry {
  const { attributes, index } = mesh.geometry;
  const geometry = new BufferGeometry();
  for (const [name, from] of Object.entries(attributes)) {
    if (!KEPT.test(name)) continue;
    const numbers = range(from.count).flatMap((vertex) =>
      name === 'position'
        ? mesh.getVertexPosition(vertex, new Vector3()).toArray()
        : range(from.itemSize).map((component) => from.getComponent(vertex, component)),
    );
    geometry.setAttribute(name, new Float32BufferAttribute(numbers, from.itemSize));
  }
  const corners = index ? [...index.array] : range(attributes.position!.count);
  // A mirrored part would be inside out.
  return geometry.setIndex(transform.determinant() < 0 ? corners.reverse() : corners).applyMatrix4(transform);
}

function transformsOf(mesh: Mesh): Matrix4[] {
  const { isInstancedMesh, instanceMatrix, count } = mesh as InstancedMesh;
  if (!isInstancedMesh) return [mesh.matrixWorld];
  return range(count).map((copy) =>
    new Matrix4().fromArray(instanceMatrix.array, 16 * copy).premultiply(mesh.matrixWorld),
  );
}

/** Transmission needs the scene behind it, which is not in WebGL here, so glass is blended instead. */
function blendGlass(material: Material): Material {
  const { transmission, opacity } = material as MeshPhysicalMaterial;
  if (!transmission) return material;
  const blended = opacity * (1 - transmission * (1 - GLASS_OPACITY));
  return Object.assign(material, { transmission: 0, transparent: true, depthWrite: false, opacity: blended });
}

/** The transform that centres and fits them. It is worked out first, so that a far origin costs no precision. */
function fit(meshes: Mesh[]): Matrix4 {
  const points = meshes.flatMap((mesh) =>
    transformsOf(mesh).flatMap((transform) =>
      [...new Set(mesh.geometry.index?.array ?? range(mesh.geometry.attributes.position!.count))].map(
        (vertex) => mesh.getVertexPosition(vertex, new Vector3()).applyMatrix4(transform),
      ),
    ),
  );
  const box = new Box3().setFromPoints(points);
  const centre = box.getCenter(new Vector3());
  const farthest = points.reduce((most, point) => Math.max(most, point.distanceTo(centre)), 0);
  const scale = Math.min((2 * LONGEST_HALF) / Math.max(...box.getSize(new Vector3())), FARTHEST / farthest);
  if (!Number.isFinite(scale)) throw new Refusal('has no size');
  return new Matrix4().makeScale(scale, scale, scale).multiply(new Matrix4().setPosition(centre.negate()));
}

export function flatten(scene: Object3D): Model {
  scene.updateMatrixWorld(true);
  const meshes = scene.getObjectsByProperty('isMesh', true) as Mesh[];
  const fitting = fit(meshes);
  const groups = new Map<string, { geometries: BufferGeometry[]; material: Material }>();
  for (const mesh of meshes) {
    const material = mesh.material as Material;
    for (const transform of transformsOf(mesh)) {
      const geometry = bake(mesh, fitting.clone().multiply(transform));
      const layout = Object.entries(geometry.attributes).map(([name, { itemSize }]) => name + itemSize);
      const key = [material.uuid, ...layout.sort()].join();
      if (!groups.has(key)) groups.set(key, { geometries: [], material });
      groups.get(key)!.geometries.push(geometry);
    }
  }
  return {
    parts: [...groups.values()].map(({ geometries, material }) => ({
      geometry: mergeGeometries(geometries),
      material: blendGlass(material),
    })),
  };
}
