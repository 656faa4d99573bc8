/** Keeps a game's view in step with its run, its box and its images. */
import { boardAxes } from '../browser/pointer.js';
import type { World } from '../core/game.js';
import { paintBoardImage } from '../stage/board.js';
import { drawFitted, posed } from '../stage/paint.js';
import { addLayer, beginLayer, placeSurface, type Box } from '../stage/surface.js';
import type { Game } from '../games/game.js';
import type { Frame, View, ViewHost } from '../stage/view.js';

export class ViewManager {
  readonly #game: Game;
  readonly #host: ViewHost;
  readonly #board: HTMLElement;
  readonly #backdrop: HTMLCanvasElement;
  readonly #scene: HTMLCanvasElement;
  #view: View | undefined;
  #world: World | undefined;
  /** The measurements that the view was made for. */
  #layout = '';
  #isPainted = false;
  #isDrawable = false;
  #time = 0;

  constructor(game: Game, host: ViewHost, board: HTMLElement) {
    this.#game = game;
    this.#host = host;
    this.#board = board;
    this.#backdrop = addLayer(host.surface);
    // WebKit may drop a GPU canvas that is not drawn again, and has no event to say so. This keeps it in memory there.
    this.#backdrop.getContext('2d', { willReadFrequently: !('oncontextrestored' in this.#backdrop) });
    this.#scene = addLayer(host.surface);
  }

  /** False in a hidden or empty box. */
  get isDrawable(): boolean {
    return this.#isDrawable;
  }

  get renderer(): NonNullable<View['renderer']> {
    return this.#view?.renderer ?? '2d';
  }

  /** The next frame gets a new view. */
  invalidate(): void {
    this.#world = undefined;
  }

  /** Returns whether the box has changed, which outdates the view. */
  measure(world: World): boolean {
    const { surface } = this.#host;
    const board = this.#board;
    const { getComputedStyle, devicePixelRatio } = board.ownerDocument.defaultView ?? window;
    const style = getComputedStyle(board);
    const box: Box = {
      x: board.offsetLeft,
      y: board.offsetTop,
      width: parseFloat(style.width),
      height: parseFloat(style.height),
    };
    const { clientWidth, clientHeight } = surface.root;
    this.#isDrawable = clientWidth > 0 && clientHeight > 0 && box.width >= 1;
    if (!this.#isDrawable) {
      // Showing again counts as a change, since nothing was drawn meanwhile.
      this.#layout = '';
      return false;
    }

    // An ancestor that enlarges the game needs more pixels. One that shrinks it may only be animating in.
    const { across } = boardAxes(board);
    const enlarged = Math.max(1, Math.round((Math.hypot(across.x, across.y) / box.width) * 20) / 20);
    const field = this.#game.field(world);
    const layout = JSON.stringify([box, field, clientWidth, clientHeight, devicePixelRatio * enlarged]);
    surface.font = style.fontFamily;
    if (layout === this.#layout) return false;
    this.#layout = layout;
    placeSurface(surface, field, box, devicePixelRatio * enlarged);
    this.invalidate();
    return true;
  }

  viewOf(world: World): View {
    if (world !== this.#world) {
      this.measure(world);
      this.#view = this.#game.createView(world, this.#host);
      this.#world = world;
      this.#isPainted = false;
    }
    return this.#view!;
  }

  draw(world: World, frame: Omit<Frame, 'time'>): void {
    const view = this.viewOf(world);
    if (!this.#isDrawable) return;
    if (!this.#isPainted) this.paintBackdrop(world);
    this.#time += frame.delta;
    view.draw(beginLayer(this.#host.surface, this.#scene), { ...frame, time: this.#time });
  }

  paintBackdrop(world: World): void {
    const view = this.viewOf(world);
    this.#isPainted = true;
    const { surface, look, palette, hasBrandBackdrop } = this.#host;
    const { bounds } = surface;
    const context = beginLayer(surface, this.#backdrop);
    const [picture] = this.#host.pictures('backgroundImage');
    posed(context, {}, () => {
      if (!hasBrandBackdrop) return view.paintBackdrop(context);
      const ownGround = palette.isPlain ? palette.paper : this.#game.theme.ink;
      context.fillStyle = (look.backgroundColor as string) || (palette.given.paper ?? ownGround);
      context.fillRect(bounds.x, bounds.y, bounds.width, bounds.height);
      if (picture) drawFitted(context, picture, bounds, 'cover');
    });
    posed(context, {}, () => view.paintBoard?.(context));
    posed(context, {}, () =>
      paintBoardImage(context, this.#host, { x: 0, y: 0, ...this.#game.field(world) }, view.boardShape),
    );
  }
}
