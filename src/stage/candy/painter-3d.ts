/**
 * The interface of `arcade-3d.js`. Only types, so that no game's script bundles three.js.
 * Keep these names and values: an open page or a cached script of an older release may fetch a newer `arcade-3d.js`.
 */
import type { Context } from '../paint.js';
import type { Surface } from '../surface.js';
import type { ViewHost } from '../view.js';
import type { StyledSet, Piece } from './candy.js';

export type Renderer3d = '3d' | '3d-physical';

export interface Painter3dOptions {
  /** The painter appends its own canvas to `surface.root`, over the set's window. */
  surface: Surface;
  /** A playing game may take the context of an idle one, when the page has all four in use. */
  isPlaying: boolean;
  /** It can now draw the set that was last given to `dress`. */
  onReady(): void;
  /** It has freed itself. `crowded` may be tried again later; the others are permanent. */
  onGone(reason: FallbackReason): void;
}

export type FallbackReason = 'crowded' | 'lost' | 'slow' | 'image';

export interface Painter3d {
  /** Sets the candies and material. Called for each new view. With `isAdaptive`, long frames lower the pixel ratio and then end in `slow`. */
  dress(set: StyledSet, renderer: Renderer3d, isAdaptive: boolean): void;
  /** Returns false, showing nothing, while its shaders are still compiling. */
  draw(pieces: readonly Piece[], frameMs: number): boolean;
  dispose(): void;
}

type Host = ViewHost<{ renderer: string }>;

/** An older script has no palette. */
export type Stage3dHost = Pick<Host, 'surface' | 'look' | 'redraw' | 'warn' | 'reducedMotion'> &
  Partial<Pick<Host, 'palette'>>;

export interface Stage3d {
  /**
   * Draws the pieces, and their shadows on `context`. Returns the context of the layer above them, or
   * undefined where 2D must draw them. Without a `set`, it gives up its WebGL context.
   * `delta` is the seconds of animation since the last frame, which an older script does not give.
   */
  draw(
    context: Context,
    set: StyledSet | undefined,
    pieces: readonly Piece[],
    frameMs: number,
    delta?: number,
  ): Context | undefined;
  dispose(): void;
}

export interface Module3d {
  /** `warn` is told why the game has gone back to 2D. */
  createStage3d(host: Stage3dHost, warn: (reason: string) => void): Stage3d;
  /** Returns the reason if no context is available. */
  createPainter3d(options: Painter3dOptions): Painter3d | FallbackReason;
}
