/** All the pieces of one built-in shape and colour, with their decals. */
import type { Material, Object3D } from 'three';
import { attempt } from '../../browser/scope.js';
import type { StyledCandy } from '../candy/candy.js';
import { pictureArt } from '../paint.js';
import { Batch, type Placed } from './batch.js';
import {
  createMaterial,
  createUniforms,
  type MaterialKind,
  type SceneUniforms,
  type Uniforms,
} from './materials.js';
import { createGeometry, type Shape } from './solids.js';
import { paintStrip, textureOf } from './textures.js';

type Grain = [translucency: number, blur: number, sugar: number, facets: number];

const GRAINS: Record<Shape, Grain> = {
  ball: [0.75, 0.03, 0, 0],
  jelly: [1, 0.03, 0, 0],
  drop: [1, 0.08, 0, 0],
  disc: [0.35, 0.05, 0, 0],
  ribbed: [0.4, 0.05, 0, 0],
  roll: [0.4, 0.06, 0, 0],
  gem: [1, 0.1, 0, 1],
  cube: [0.45, 0.06, 0, 0],
  drum: [0.3, 0.1, 0, 0],
  gumdrop: [0.7, 0.06, 0.12, 0],
  shard: [0.3, 0.08, 0, 0],
  plane: [0, 0, 0, 0],
};

export class ShapeBatch {
  readonly #parent: Object3D;
  readonly #uniforms: Uniforms;
  readonly #materials = new Map<MaterialKind, Material>();
  #batch: Batch | undefined;
  #shape: Shape | undefined;
  /** What the decals' texture was painted from. */
  #painted: unknown[] = [];

  constructor(parent: Object3D, shared: SceneUniforms) {
    this.#parent = parent;
    this.#uniforms = createUniforms(shared);
  }

  setShape(shape: Shape, { tones }: StyledCandy, materialKind: MaterialKind): void {
    const uniforms = this.#uniforms;
    for (const tone of ['color', 'shade', 'glow'] as const)
      uniforms[`${tone}Tone`].value.fromArray(tones[tone]).divideScalar(255);
    uniforms.grain.value.fromArray(GRAINS[shape]);
    uniforms.isPicture.value = shape === 'plane';
    uniforms.isJelly.value = shape === 'jelly';
    uniforms.isBall.value = ['ball', 'jelly', 'drop'].includes(shape);
    const material = this.#material(shape === 'plane' ? 'matcap' : materialKind);
    if (shape !== this.#shape) {
      this.#batch?.dispose();
      this.#batch = new Batch(this.#parent, createGeometry(shape), material);
    }
    this.#shape = shape;
    // A picture's soft edge blends with the solids behind it.
    Object.assign(this.#batch!.mesh, { material, renderOrder: Number(shape === 'plane') });
  }

  /** `pixels` is a candy's width. Returns false where its picture cannot be a texture. */
  paint({ art, picture, decals = [] }: StyledCandy, pixels: number): boolean {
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

  place(all: readonly Placed[]): void {
    this.#batch?.place(all);
  }

  dispose(): void {
    this.#batch?.dispose();
    this.#materials.forEach((material) => material.dispose());
    this.#uniforms.decals.value?.dispose();
  }

  #material(materialKind: MaterialKind): Material {
    const material = this.#materials.get(materialKind) ?? createMaterial(materialKind, this.#uniforms);
    this.#materials.set(materialKind, material);
    return material;
  }
}
