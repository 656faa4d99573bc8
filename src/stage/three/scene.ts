/** The candies, the camera and the lights. One unit is a candy's width. */
import { Group, OrthographicCamera, Scene, type Material, type Object3D, type WebGLRenderer } from 'three';
import type { StyledSet } from '../candy/candy.js';
import type { Surface } from '../surface.js';
import { inCandyWidths, type Poses } from './animator.js';
import { Batch, type Placed } from './batch.js';
import { Behind } from './behind.js';
import { Kind } from './kind.js';
import { Lighting } from './lighting.js';
import { createMaterial, createUniforms, type MaterialKind } from './materials.js';
import type { Model } from './models/model.js';
import type { Movement } from './motion.js';
import type { Pose } from './pose.js';
import { createGeometry } from './solids.js';

/** Each piece has this much depth to itself, so that a nearer one wholly covers a farther one, as in 2D. */
const DEPTH = 2;

export class CandyScene {
  readonly behind = new Behind();
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #camera = new OrthographicCamera();
  readonly #lighting = new Lighting();
  readonly #uniforms = { ...this.#lighting.uniforms, ...this.behind.uniforms };
  readonly #kinds: Kind[] = [];
  /** One material of each kind compiled so far. They keep the programs alive for the batches. */
  readonly #samples: Material[] = [];
  #isRefracting = false;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.#scene.add(this.#lighting.lights);
  }

  get movements(): Movement[] {
    return this.#kinds.map(({ movement }) => movement);
  }

  /** The matcap is always needed, for pictures and shards. */
  compile(materialKind: MaterialKind): Promise<void> {
    const samples = new Group();
    for (const each of new Set<MaterialKind>(['matcap', materialKind])) {
      const material = createMaterial(each, createUniforms(this.#uniforms));
      this.#samples.push(material);
      new Batch(samples, createGeometry('plane'), material);
    }
    return this.#compileObject(samples);
  }

  /** `pixels` is a candy's width. Returns false where a picture cannot be a texture. */
  setStyle({ candies, finish }: StyledSet, materialKind: MaterialKind, pixels: number): boolean {
    this.#isRefracting = materialKind === 'jelly';
    this.behind.invalidate();
    return candies.every((candy, index) =>
      (this.#kinds[index] ??= new Kind(this.#scene, this.#uniforms)).setStyle(
        candy,
        finish,
        materialKind,
        pixels,
      ),
    );
  }

  /** `onShown` is called as each new model becomes ready to draw. */
  setModels(models: readonly (Model | undefined)[], onShown: () => void): void {
    this.#kinds.forEach(async (kind, index) => {
      if (await kind.setModel(models[index], (object) => this.#compileObject(object))) onShown();
    });
  }

  draw(poses: Poses, set: StyledSet, surface: Surface): void {
    const { candies, shards } = poses;
    const window = inCandyWidths(set.window, set.size);
    const front = DEPTH * (candies.length + shards.length + 1);
    const camera = Object.assign(this.#camera, {
      left: window.x,
      right: window.x + window.width,
      top: window.y + window.height,
      bottom: window.y,
      near: 0,
      far: front + DEPTH,
    });
    camera.position.z = front;
    camera.updateProjectionMatrix();
    const [whole, broken] = [this.#byKind(candies, 0), this.#byKind(shards, candies.length)];
    this.#kinds.forEach((kind, index) => kind.place(whole[index]!, broken[index]!));
    this.#lighting.update(poses, window);
    if (this.#isRefracting && this.movements.includes('jelly')) this.behind.update(surface, set);
    this.#renderer.render(this.#scene, camera);
  }

  dispose(): void {
    for (const each of [...this.#kinds, ...this.#samples, this.behind]) each.dispose();
  }

  #byKind(poses: readonly Pose[], firstRank: number): Placed[][] {
    const kinds = this.#kinds.map((): Placed[] => []);
    poses.forEach((pose, index) => kinds[pose.kind - 1]!.push([pose, DEPTH * (firstRank + index)]));
    return kinds;
  }

  /** Compiles off the main thread where the browser can. */
  async #compileObject(object: Object3D): Promise<void> {
    const renderer = this.#renderer;
    // Without the extension compileAsync() waits for nothing, and prints a warning.
    if (renderer.extensions.has('KHR_parallel_shader_compile'))
      await renderer.compileAsync(object, this.#camera, this.#scene);
    else renderer.compile(object, this.#camera, this.#scene);
  }
}
