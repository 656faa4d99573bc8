/** All the pieces of one kind, in one draw call. */
import {
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  type Material,
  type Object3D,
  type Texture,
} from 'three';
import { attempt } from '../../browser/scope.js';
import type { StyledCandy, Piece } from '../candy/candy.js';
import { pictureArt } from '../paint.js';
import { createMaterial, createUniforms, type MaterialKind, type Uniforms } from './materials.js';
import { createGeometry, type Shape } from './solids.js';
import { paintStrip, textureOf } from './textures.js';

/** A piece, in candy widths from the field's corner with y upward, and its place from back to front. */
export interface Placed {
  piece: Piece;
  x: number;
  y: number;
  z: number;
}

/** Solids are flattened to this depth, so that a nearer piece wholly covers a farther one, as in 2D. */
export const DEPTH = 0.01;
const FIRST_CAPACITY = 32;

const matrix = new Matrix4();

export class Batch {
  readonly #parent: Object3D;
  readonly #uniforms: Uniforms;
  readonly #materials = new Map<MaterialKind, Material>();
  #mesh: InstancedMesh | undefined;
  #shape: Shape = 'ball';
  #materialKind: MaterialKind = 'matcap';
  /** What the decals' texture was painted from. */
  #painted: unknown[] = [];

  constructor(parent: Object3D, matcap: Texture) {
    this.#parent = parent;
    this.#uniforms = createUniforms(matcap);
  }

  /** `pixels` is a candy's width. Returns false where its picture cannot be a texture. */
  setStyle(candy: StyledCandy, materialKind: MaterialKind, pixels: number): boolean {
    const { picture, tones, solid } = candy;
    const isFlat = !!(candy.art ?? picture);
    const uniforms = this.#uniforms;
    for (const tone of ['color', 'shade', 'glow'] as const)
      uniforms[`${tone}Tone`].value.fromArray(tones[tone]).divideScalar(255);
    uniforms.isPicture.value = isFlat;
    this.#materialKind = isFlat ? 'matcap' : materialKind;
    const shape = isFlat ? 'plane' : solid;
    if (shape !== this.#shape) this.#dropMesh();
    this.#shape = shape;
    return this.#paint(candy, pixels);
  }

  place(all: readonly Placed[]): void {
    const mesh = this.#meshFor(all.length);
    const pose = mesh.geometry.getAttribute('pose');
    const isPicture = this.#shape === 'plane';
    all.forEach(({ piece: { scale = 1, squash = 0, turn = 0, glow = 0, decal = 0 }, x, y, z }, index) => {
      const [wide, tall] = [(scale * (1 + squash)) / 2, (scale * (1 - squash)) / 2];
      const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
      // prettier-ignore
      matrix.set(
        wide * cos, wide * sin, 0, x,
        -tall * sin, tall * cos, 0, y,
        0, 0, DEPTH / 3, z,
        0, 0, 0, 1,
      );
      mesh.setMatrixAt(index, matrix);
      pose.setXYZ(index, turn, glow, isPicture ? 0 : decal);
    });
    mesh.count = all.length;
    mesh.visible = all.length > 0;
    mesh.material = this.#material();
    // A picture's soft edge blends with the solids behind it.
    mesh.renderOrder = Number(isPicture);
    mesh.instanceMatrix.needsUpdate = pose.needsUpdate = true;
  }

  dispose(): void {
    this.#dropMesh();
    this.#materials.forEach((material) => material.dispose());
    this.#uniforms.decals.value?.dispose();
  }

  #paint({ art, picture, decals = [] }: StyledCandy, pixels: number): boolean {
    const flat = art ?? picture;
    const sources = [pixels, ...(flat ? [flat] : decals)];
    const painted = this.#painted;
    if (sources.length === painted.length && sources.every((source, index) => source === painted[index]))
      return true;
    const paintings = art ? [art] : picture ? [pictureArt(picture)] : decals;
    const strip = paintStrip(paintings, pixels);
    // Some SVGs taint a canvas even when they came with CORS headers.
    if (picture && !attempt(() => strip.getContext('2d')!.getImageData(0, 0, 1, 1))) return false;
    this.#painted = sources;
    this.#uniforms.decals.value?.dispose();
    this.#uniforms.decals.value = textureOf(strip);
    this.#uniforms.decalCount.value = paintings.length;
    return true;
  }

  #material(): Material {
    const material =
      this.#materials.get(this.#materialKind) ?? createMaterial(this.#materialKind, this.#uniforms);
    this.#materials.set(this.#materialKind, material);
    return material;
  }

  #meshFor(count: number): InstancedMesh {
    if (this.#mesh && count <= this.#mesh.instanceMatrix.count) return this.#mesh;
    this.#dropMesh();
    const capacity = Math.max(FIRST_CAPACITY, 2 * count);
    const pose = new InstancedBufferAttribute(new Float32Array(3 * capacity), 3).setUsage(DynamicDrawUsage);
    const geometry = createGeometry(this.#shape).setAttribute('pose', pose);
    const mesh = new InstancedMesh(geometry, this.#material(), capacity);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    // three.js works out the bounds once, and the pieces move.
    mesh.frustumCulled = false;
    this.#parent.add(mesh);
    return (this.#mesh = mesh);
  }

  #dropMesh(): void {
    this.#mesh?.removeFromParent();
    this.#mesh?.geometry.dispose();
    this.#mesh?.dispose();
    this.#mesh = undefined;
  }
}
