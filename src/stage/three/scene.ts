/** The candies, the camera and the lights. One unit is a candy's width. */
import { Group, InstancedMesh, OrthographicCamera, Scene, type Material, type WebGLRenderer } from 'three';
import type { StyledSet, Piece } from '../candy/candy.js';
import { Batch, DEPTH, type Placed } from './batch.js';
import { createMaterial, createUniforms, type MaterialKind } from './materials.js';
import { createGeometry } from './solids.js';
import { createLights, createWall } from './lighting.js';
import { createMatcap } from './textures.js';

/** Far back, since refraction is worked out from the camera's place even when it is orthographic. */
const CAMERA_DISTANCE = 2000;
/** Room in depth for this many pieces. */
const MAX_PIECES = 4000;
/** A piece scaled past this is drawn in front of the others. */
const FRONT_SCALE = 1.05;

export class CandyScene {
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #camera = new OrthographicCamera();
  readonly #matcap = createMatcap();
  readonly #wall = createWall();
  readonly #batches: Batch[] = [];
  /** One material of each kind compiled so far. They keep the programs alive for the batches. */
  readonly #samples: Material[] = [];
  #size = 1;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.#scene.add(createLights(), this.#wall);
  }

  /** Compiles off the main thread where the browser can. The matcap is always needed, for a picture. */
  async compile(materialKind: MaterialKind): Promise<void> {
    const renderer = this.#renderer;
    const samples = new Group();
    for (const each of new Set<MaterialKind>(['matcap', materialKind])) {
      const material = createMaterial(each, createUniforms(this.#matcap));
      this.#samples.push(material);
      samples.add(new InstancedMesh(createGeometry('plane'), material, 1));
    }
    // Without the extension compileAsync() waits for nothing, and prints a warning.
    if (renderer.extensions.has('KHR_parallel_shader_compile'))
      await renderer.compileAsync(samples, this.#camera, this.#scene);
    else renderer.compile(samples, this.#camera, this.#scene);
  }

  /** `pixels` is a candy's width. Returns false where a picture cannot be a texture. */
  setStyle({ candies, size, window }: StyledSet, materialKind: MaterialKind, pixels: number): boolean {
    const [width, height] = [window.width / size, window.height / size];
    const camera = Object.assign(this.#camera, {
      left: -width / 2,
      right: width / 2,
      top: height / 2,
      bottom: -height / 2,
      near: CAMERA_DISTANCE - 2 * MAX_PIECES * DEPTH,
      far: CAMERA_DISTANCE + 1,
    });
    camera.position.set(window.x / size + width / 2, -window.y / size - height / 2, CAMERA_DISTANCE);
    camera.updateProjectionMatrix();
    this.#size = size;
    this.#wall.visible = materialKind === 'jelly';
    return candies.every((candy, index) =>
      (this.#batches[index] ??= new Batch(this.#scene, this.#matcap)).setStyle(candy, materialKind, pixels),
    );
  }

  draw(pieces: readonly Piece[]): void {
    const kinds = this.#batches.map((): Placed[] => []);
    pieces.forEach((piece, index) => {
      const rank = index + ((piece.scale ?? 1) > FRONT_SCALE ? pieces.length : 0);
      kinds[piece.kind - 1]!.push({
        piece,
        x: piece.x / this.#size,
        y: -piece.y / this.#size,
        z: rank * DEPTH,
      });
    });
    this.#batches.forEach((batch, index) => batch.place(kinds[index]!));
    this.#renderer.render(this.#scene, this.#camera);
  }

  dispose(): void {
    const { geometry, material } = this.#wall;
    for (const each of [...this.#batches, ...this.#samples, this.#matcap, geometry, material]) each.dispose();
  }
}
