/** One kind of candy in the scene: its built-in shape or picture, the brand's model if it has one, and its shards. */
import type { Object3D } from 'three';
import type { Finish, StyledCandy } from '../candy/candy.js';
import type { Placed } from './batch.js';
import type { MaterialKind, SceneUniforms } from './materials.js';
import { ModelBatch } from './model-batch.js';
import type { Model } from './models/model.js';
import type { Movement } from './motion.js';
import { ShapeBatch } from './shape-batch.js';
import type { Shape } from './solids.js';

export function shapesOf(candy: StyledCandy, finish: Finish): [whole: Shape, shard: Shape] {
  const isJelly = finish === 'jelly';
  const solid = isJelly ? 'jelly' : (candy.variant ?? candy.solid);
  return [(candy.art ?? candy.picture) ? 'plane' : solid, isJelly ? 'drop' : 'shard'];
}

export class Kind {
  readonly #parent: Object3D;
  readonly #uniforms: SceneUniforms;
  readonly #whole: ShapeBatch;
  readonly #shards: ShapeBatch;
  #model: ModelBatch | undefined;
  #isFlat = false;
  #isJelly = false;

  constructor(parent: Object3D, uniforms: SceneUniforms) {
    this.#parent = parent;
    this.#uniforms = uniforms;
    this.#whole = new ShapeBatch(parent, uniforms);
    this.#shards = new ShapeBatch(parent, uniforms);
  }

  get movement(): Movement {
    if (this.#model?.group.parent) return this.#isJelly ? 'loose' : 'model';
    return this.#isFlat ? 'flat' : this.#isJelly ? 'jelly' : 'sweet';
  }

  /** `pixels` is a candy's width. Returns false where its picture cannot be a texture. */
  setStyle(candy: StyledCandy, finish: Finish, materialKind: MaterialKind, pixels: number): boolean {
    const [whole, shard] = shapesOf(candy, finish);
    this.#isFlat = whole === 'plane';
    this.#isJelly = finish === 'jelly';
    this.#whole.setShape(whole, candy, materialKind);
    this.#shards.setShape(shard, candy, 'matcap');
    return this.#whole.paint(candy, pixels);
  }

  /** Resolves to whether a new model now shows. The shape or picture stands in until `compile` is done. */
  async setModel(model: Model | undefined, compile: (object: Object3D) => Promise<void>): Promise<boolean> {
    if (model === this.#model?.model) return false;
    this.#model?.dispose();
    const batch = (this.#model = model && new ModelBatch(model, this.#uniforms));
    if (batch) await compile(batch.group);
    if (!batch || batch !== this.#model) return false;
    this.#parent.add(batch.group);
    return true;
  }

  place(whole: readonly Placed[], shards: readonly Placed[]): void {
    this.#model?.place(whole);
    this.#whole.place(this.#model?.group.parent ? [] : whole);
    this.#shards.place(shards);
  }

  dispose(): void {
    for (const each of [this.#whole, this.#shards, this.#model]) each?.dispose();
    this.#model = undefined;
  }
}
