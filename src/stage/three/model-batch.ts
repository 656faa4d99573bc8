/** All the pieces of one brand's model: a draw call for each of its materials. */
import { BufferGeometry, Group, type Material, type Texture } from 'three';
import { Batch, type Placed } from './batch.js';
import { createModelMaterial, type SceneUniforms } from './materials.js';
import type { Model } from './models/model.js';

export class ModelBatch {
  readonly model: Model;
  /** It joins the scene once its shaders have compiled. */
  readonly group = new Group();
  readonly #batches: Batch[];

  constructor(model: Model, uniforms: SceneUniforms) {
    this.model = model;
    this.#batches = model.parts.map(
      ({ geometry, material }) =>
        new Batch(this.group, new BufferGeometry().copy(geometry), createModelMaterial(material, uniforms)),
    );
  }

  place(all: readonly Placed[]): void {
    for (const batch of this.#batches) batch.place(all);
  }

  dispose(): void {
    this.group.removeFromParent();
    for (const batch of this.#batches) {
      const material = batch.mesh.material as Material;
      for (const [, value] of Object.entries(material) as [string, Texture | null][])
        if (value?.isTexture) value.dispose();
      material.dispose();
      batch.dispose();
    }
  }
}
