/** Many copies of one mesh, in one draw call. */
import {
  DynamicDrawUsage,
  Euler,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  Quaternion,
  type BufferGeometry,
  type Material,
  type Object3D,
} from 'three';
import { MAX_CONTACTS } from './contacts.js';
import type { Pose } from './pose.js';

/** A pose, and its place from back to front. */
export type Placed = [pose: Pose, z: number];

const FIRST_CAPACITY = 32;
const ATTRIBUTES = ['pose', 'spin', 'contacts0', 'contacts1', 'contacts2'];

const matrix = new Matrix4();
const euler = new Euler(0, 0, 0, 'ZXY');
const spin = new Quaternion();

export class Batch {
  readonly mesh: InstancedMesh;

  /** It owns the geometry, but not the material. */
  constructor(parent: Object3D, geometry: BufferGeometry, material: Material) {
    this.mesh = new InstancedMesh(geometry, material, 0);
    // three.js works out the bounds once, and the pieces move.
    this.mesh.frustumCulled = false;
    this.#reserve(FIRST_CAPACITY);
    parent.add(this.mesh);
  }

  place(all: readonly Placed[]): void {
    const { mesh } = this;
    if (all.length > mesh.instanceMatrix.count) this.#reserve(2 * all.length);
    const attributes = ATTRIBUTES.map((name) => mesh.geometry.getAttribute(name));
    const [poses, spins, ...contacts] = attributes;
    all.forEach(([pose, z], index) => {
      const radius = pose.scale / 2;
      matrix.makeScale(radius * (1 + pose.squash), radius * (1 - pose.squash), radius);
      mesh.setMatrixAt(index, matrix.setPosition(pose.x, pose.y, z));
      poses!.setXYZW(index, pose.glow, pose.decal, pose.sway, pose.ripple);
      spin.setFromEuler(euler.set(pose.pitch, pose.yaw, -pose.roll));
      spins!.setXYZW(index, spin.x, spin.y, spin.z, spin.w);
      for (let pair = 0; pair < MAX_CONTACTS / 2; pair++) {
        const [one, other] = [pose.contacts[2 * pair], pose.contacts[2 * pair + 1]];
        contacts[pair]!.setXYZW(index, one?.x ?? 0, one?.y ?? 0, other?.x ?? 0, other?.y ?? 0);
      }
    });
    mesh.count = all.length;
    mesh.visible = all.length > 0;
    for (const attribute of [mesh.instanceMatrix, ...attributes]) attribute.needsUpdate = true;
  }

  dispose(): void {
    this.mesh.removeFromParent();
    this.#freeBuffers();
  }

  #freeBuffers(): void {
    this.mesh.geometry.dispose();
    this.mesh.dispose();
  }

  #reserve(capacity: number): void {
    const create = (size: number): InstancedBufferAttribute =>
      new InstancedBufferAttribute(new Float32Array(size * capacity), size).setUsage(DynamicDrawUsage);
    this.#freeBuffers();
    this.mesh.instanceMatrix = create(16);
    for (const name of ATTRIBUTES) this.mesh.geometry.setAttribute(name, create(4));
  }
}
