/** The interface of `arcade-models.js`. Keep these names: a cached `arcade-3d.js` may fetch a newer one. */
import type { BufferGeometry, Material } from 'three';

/** Centred, and fitted to a candy's radius of 1. */
export interface Model {
  parts: { geometry: BufferGeometry; material: Material }[];
}

export interface ModelsModule {
  /** Resolves to the model, or to why it cannot be used, in words that follow "The model can.glb". */
  loadModel(url: string, signal: AbortSignal): Promise<Model | string>;
}
