/** One WebGL canvas over a set's window, from creation to disposal. */
import { WebGLRenderer } from 'three';
import { removeNode } from '../../browser/remove-node.js';
import type { StyledSet, Piece } from '../candy/candy.js';
import type { FallbackReason, Painter3d, Painter3dOptions, Renderer3d } from '../candy/painter-3d.js';
import type { Context } from '../paint.js';
import type { Box } from '../surface.js';
import { Animator } from './animator.js';
import { FULL_RESOLUTION, adaptResolution, canvasSize } from './resolution.js';
import type { MaterialKind } from './materials.js';
import { releaseLease, renewLease, type ContextLease } from './context-pool.js';
import type { Model } from './models/model.js';
import { CandyScene } from './scene.js';
import { createShadows, type ShadowPainter } from './shadows.js';

/** What a frame has besides its pieces. A script that calls the painter itself draws its own shadows. */
export interface Surroundings {
  /** Seconds of animation since the last frame. */
  delta: number;
  /** Candies keep their resting pose, and do not break. */
  isStill?: boolean;
  /** The layer under the candies. */
  board?: Context;
}

/** Decals are a little larger than shown, to stay sharp as a piece swells. */
const DECAL_SHARPNESS = 1.2;

const percent = (share: number): string => `${100 * share}%`;

export class Painter implements Painter3d {
  readonly #options: Painter3dOptions;
  readonly #canvas: HTMLCanvasElement;
  readonly #renderer: WebGLRenderer;
  readonly #scene: CandyScene;
  readonly #lease: ContextLease = { isPlaying: false, evict: () => this.#fallBack('crowded') };
  /** Whether each kind of material that has been asked for is compiled yet. */
  readonly #compiled = new Map<MaterialKind, boolean>();
  #materialKind: MaterialKind = 'matcap';
  readonly #animator = new Animator();
  #dressed: { set: StyledSet; drawShadows: ShadowPainter } | undefined;
  #resolution = FULL_RESOLUTION;
  #isAdaptive = false;
  #isDisposed = false;

  constructor(options: Painter3dOptions, canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#options = options;
    this.#canvas = canvas;
    this.#renderer = new WebGLRenderer({ canvas, context, alpha: true });
    this.#scene = new CandyScene(this.#renderer);
    canvas.addEventListener('webglcontextlost', () => this.#fallBack('lost'));
    canvas.style.visibility = 'hidden';
    options.surface.root.append(canvas);
    renewLease(this.#lease, options.isPlaying);
  }

  dress(set: StyledSet, renderer: Renderer3d, isAdaptive: boolean): void {
    const { bounds, scale } = this.#options.surface;
    const { x, y, width, height } = set.window;
    Object.assign(this.#canvas.style, {
      inset: `${percent((y - bounds.y) / bounds.height)} auto auto ${percent((x - bounds.x) / bounds.width)}`,
      width: percent(width / bounds.width),
      height: percent(height / bounds.height),
    });
    this.#isAdaptive = isAdaptive;
    if (!isAdaptive) this.#resolution = FULL_RESOLUTION;
    this.#materialKind = renderer === '3d' ? 'matcap' : set.finish;
    this.#dressed = { set, drawShadows: createShadows(set, scale, this.#materialKind === 'jelly') };
    const pixels = Math.ceil(set.size * scale * DECAL_SHARPNESS);
    if (!this.#scene.setStyle(set, this.#materialKind, pixels)) return this.#fallBack('image');
    if (!this.#compiled.has(this.#materialKind)) this.#compile(this.#materialKind);
  }

  /** One for each kind. Call it after `dress`. */
  setModels(models: readonly (Model | undefined)[]): void {
    if (!this.#isDisposed) this.#scene.setModels(models, this.#options.onReady);
  }

  draw(
    pieces: readonly Piece[],
    frameMs: number,
    around: Surroundings = { delta: 0, isStill: true },
  ): boolean {
    // The event comes a task later, and this frame would have no candies.
    if (this.#renderer.getContext().isContextLost()) this.#fallBack('lost');
    if (this.#isDisposed) return false;
    renewLease(this.#lease, frameMs > 0);
    const isReady = !!this.#compiled.get(this.#materialKind);
    this.#canvas.style.visibility = isReady ? '' : 'hidden';
    if (!isReady) {
      // The 2D painter draws this frame, perhaps with an image that WebGL may not read.
      this.#scene.behind.invalidate();
      return false;
    }

    if (this.#isAdaptive)
      this.#resolution = adaptResolution(this.#resolution, frameMs, this.#options.surface.pixelRatio);
    if (this.#resolution.isSlow) {
      this.#fallBack('slow');
      return false;
    }
    const { set, drawShadows } = this.#dressed!;
    const { movements } = this.#scene;
    const poses = this.#animator.pose(set, movements, pieces, around.delta, !!around.isStill);
    if (around.board) drawShadows(around.board, poses, movements);
    this.#resize(set.window);
    this.#scene.draw(poses, set, this.#options.surface);
    return true;
  }

  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    releaseLease(this.#lease);
    removeNode(this.#canvas);
    this.#scene.dispose();
    this.#renderer.dispose();
    if (!this.#renderer.getContext().isContextLost()) this.#renderer.forceContextLoss();
  }

  #compile(materialKind: MaterialKind): void {
    this.#compiled.set(materialKind, false);
    this.#scene.compile(materialKind).then(
      () => {
        this.#compiled.set(materialKind, true).set('matcap', true);
        if (!this.#isDisposed) this.#options.onReady();
      },
      () => this.#fallBack('lost'),
    );
  }

  /** Resizing clears a canvas, so it is done only just before drawing. */
  #resize(window: Box): void {
    const { width, height } = canvasSize(this.#options.surface, window, this.#resolution);
    if (width !== this.#canvas.width || height !== this.#canvas.height)
      this.#renderer.setSize(width, height, false);
  }

  #fallBack(reason: FallbackReason): void {
    if (this.#isDisposed) return;
    this.dispose();
    this.#options.onGone(reason);
  }
}
