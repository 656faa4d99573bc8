/** One WebGL canvas over a set's window, from its making to its freeing. */
import { WebGLRenderer } from 'three';
import type { DressedSet, Piece } from '../candy/candy.js';
import type { Departure, Painter3d, Painter3dOptions, Renderer3d } from '../candy/painter-3d.js';
import type { Box } from '../surface.js';
import { FRESH_GOVERNOR, govern } from './resolution.js';
import type { Coating } from './materials.js';
import { leave, sit, type Seat } from './context-pool.js';
import { CandyScene } from './scene.js';

/** Decals are a little larger than shown, to stay sharp as a piece swells. */
const DECAL_SHARPNESS = 1.2;

const percent = (share: number): string => `${100 * share}%`;

export class Painter implements Painter3d {
  readonly #options: Painter3dOptions;
  readonly #canvas: HTMLCanvasElement;
  readonly #renderer: WebGLRenderer;
  readonly #scene: CandyScene;
  readonly #seat: Seat = { isPlaying: false, evict: () => this.#depart('crowded') };
  /** Whether each coating that has been asked for is compiled yet. */
  readonly #compiled = new Map<Coating, boolean>();
  #coating: Coating = 'matcap';
  #window: Box | undefined;
  #governor = FRESH_GOVERNOR;
  #isGoverned = false;
  #isDisposed = false;

  constructor(options: Painter3dOptions, canvas: HTMLCanvasElement, context: WebGL2RenderingContext) {
    this.#options = options;
    this.#canvas = canvas;
    this.#renderer = new WebGLRenderer({ canvas, context, alpha: true });
    // What a jelly shows is blurred anyway.
    this.#renderer.transmissionResolutionScale = 0.25;
    this.#scene = new CandyScene(this.#renderer);
    canvas.addEventListener('webglcontextlost', () => this.#depart('lost'));
    canvas.style.visibility = 'hidden';
    options.surface.root.append(canvas);
    sit(this.#seat, options.isPlaying);
  }

  dress(set: DressedSet, renderer: Renderer3d, governed: boolean): void {
    const { bounds, scale } = this.#options.surface;
    const { x, y, width, height } = (this.#window = set.window);
    Object.assign(this.#canvas.style, {
      inset: `${percent((y - bounds.y) / bounds.height)} auto auto ${percent((x - bounds.x) / bounds.width)}`,
      width: percent(width / bounds.width),
      height: percent(height / bounds.height),
    });
    this.#isGoverned = governed;
    if (!governed) this.#governor = FRESH_GOVERNOR;
    this.#coating = renderer === '3d' ? 'matcap' : set.finish;
    const pixels = Math.ceil(set.size * scale * DECAL_SHARPNESS);
    if (!this.#scene.dress(set, this.#coating, pixels)) return this.#depart('image');
    if (!this.#compiled.has(this.#coating)) this.#compile(this.#coating);
  }

  draw(pieces: readonly Piece[], frameMs: number): boolean {
    // The event comes a task later, and this frame would have no candies.
    if (this.#renderer.getContext().isContextLost()) this.#depart('lost');
    if (this.#isDisposed) return false;
    sit(this.#seat, frameMs > 0);
    const isReady = !!this.#compiled.get(this.#coating);
    this.#canvas.style.visibility = isReady ? '' : 'hidden';
    if (!isReady) return false;

    if (this.#isGoverned) this.#governor = govern(this.#governor, frameMs, this.#options.surface.pixelRatio);
    if (this.#governor.isSlow) {
      this.#depart('slow');
      return false;
    }
    this.#resize(this.#window!);
    this.#scene.draw(pieces);
    return true;
  }

  dispose(): void {
    if (this.#isDisposed) return;
    this.#isDisposed = true;
    leave(this.#seat);
    this.#canvas.remove();
    this.#scene.dispose();
    this.#renderer.dispose();
    if (!this.#renderer.getContext().isContextLost()) this.#renderer.forceContextLoss();
  }

  #compile(coating: Coating): void {
    this.#compiled.set(coating, false);
    this.#scene.compile(coating).then(
      () => {
        this.#compiled.set(coating, true).set('matcap', true);
        if (!this.#isDisposed) this.#options.onReady();
      },
      () => this.#depart('lost'),
    );
  }

  /** Resizing clears a canvas, so it is done only just before drawing. */
  #resize(window: Box): void {
    const { scale, pixelRatio } = this.#options.surface;
    const pixelsInUnit = scale * Math.min(1, this.#governor.ceiling / pixelRatio);
    const width = Math.max(1, Math.floor(window.width * pixelsInUnit));
    const height = Math.max(1, Math.floor(window.height * pixelsInUnit));
    if (width !== this.#canvas.width || height !== this.#canvas.height)
      this.#renderer.setSize(width, height, false);
  }

  #depart(why: Departure): void {
    if (this.#isDisposed) return;
    this.dispose();
    this.#options.onGone(why);
  }
}
