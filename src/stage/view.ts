/** A game's view and controls, and what the shell provides to them. */
import type { Picture } from '../browser/images.js';
import type { World } from '../core/game.js';
import type { Point } from '../core/math.js';
import type { Warning } from '../core/parse.js';
import type { Table, Values } from '../core/settings.js';
import type { Palette } from './palette.js';
import type { Surface } from './surface.js';

/** The play field in the game's own units, from 0 at its top left. The part `board` covers exactly this. */
export interface Field {
  width: number;
  height: number;
  /** Room kept free all round, for a frame. */
  margin?: number;
  /** Room above where that needs more, as for a mascot. */
  marginTop?: number;
}

export interface Translator {
  /** A shared or the game's own string, in the page's language or as the brand replaced it. `count` picks a plural form. */
  text(key: string, count?: number): string;
  number(value: number): string;
}

export interface ViewHost<Look = Values<Table>> extends Translator {
  readonly surface: Surface;
  /** The look settings. */
  readonly look: Look;
  /** Whether the page gave a look setting a value, even one equal to its default. */
  isGiven(setting: string): boolean;
  /** A view holds no colour of its own. It is made again when this changes. */
  readonly palette: Palette;
  readonly reducedMotion: boolean;
  /** Some of the game is on screen. */
  readonly inView: boolean;
  /** The brand's own colour or image is behind the board, so the game should not hide it with scenery. */
  readonly hasBrandBackdrop: boolean;
  /** What has loaded of an image setting, such as `foodImage`. Empty means the default art. */
  pictures(setting: string): Picture[];
  /** The factor for the box of a brand's item, from its shape and `item-scale`. A view may cap it to fit a cell. */
  itemScale(picture: Picture): number;
  sound(effect: string, pitch?: number): void;
  vibrate(ms: number): void;
  /** Shows a short message over the board, and tells screen readers. */
  banner(message: string): void;
  /** Tells screen readers only. */
  announce(message: string): void;
  warn(warning: Warning): void;
  /** Asks for one more frame, even while idle. */
  redraw(): void;
  /** Makes something once that outlives views, such as a WebGL context. It is disposed when the element leaves the page. */
  getOrCreate<Kept extends { dispose(): void }>(create: (host: ViewHost<never>) => Kept): Kept;
}

export interface Frame {
  /** Seconds of animation so far, and since the last frame. Both stand still while paused. */
  time: number;
  delta: number;
  /** How far the clock is toward the next tick, from 0 to 1. */
  between: number;
  /** The frame's real length in milliseconds while a run is playing, and otherwise 0. */
  frameMs: number;
}

/**
 * Draws one run. The shell makes a new view whenever the run, size, look or an image changes,
 * so a view keeps nothing but sprites and short-lived effects.
 */
export interface View<ViewEvent = unknown> {
  /** The game's own world, over `surface.bounds`. Painted once, and not at all behind a brand's backdrop. */
  paintBackdrop(context: CanvasRenderingContext2D): void;
  /** The parts of the board that never move. Painted once, over any backdrop. */
  paintBoard?(context: CanvasRenderingContext2D): void;
  /** What the `board-image` is clipped to, where that is not the field with its usual corners. */
  readonly boardShape?: Path2D;
  /** Reacts to something that the rules did, right after its tick. The shell plays the sounds for prizes and the end. */
  onEvent(event: ViewEvent): void;
  /** `context` is cleared and in field units. A new view's first frame shows the state as it is, with no entrance. */
  draw(context: CanvasRenderingContext2D, frame: Frame): void;
  /** The painter in use, where a game has several. */
  readonly renderer?: '2d' | '3d' | '3d-physical';
}

/** One finger or mouse button, in field units. It may be outside the field. */
export interface FieldPointer extends Point {
  id: number;
  phase: 'down' | 'move' | 'up' | 'cancel';
  /** Field units in one CSS pixel, for thresholds that should feel the same at any size. */
  pixel: number;
  timeMs: number;
}

export interface ControlsHost<W = World, V = View, Look = Values<Table>> {
  readonly world: W;
  /** The current view, which knows where pieces appear to be. */
  readonly view: V;
  readonly look: Look;
  act(input: object): void;
}

/** Turns the player's keys, buttons and touches into inputs, for one run. Called only while it is playing. */
export interface Controls {
  /** A key or button went down. `repeat` marks the keyboard's own auto-repeat. */
  press(command: string, repeat: boolean): void;
  /** The commands now held, oldest first. Empty after a pause or a loss of focus. */
  hold?(commands: readonly string[]): void;
  /** Every `down` is followed by an `up` or a `cancel`. */
  touch(touch: FieldPointer): void;
  /** Called before each tick. */
  tick?(): void;
}
