/** The public face of every game. */
import { focusedIn, isField } from '../browser/keyboard.js';
import { attempt } from '../browser/scope.js';
import type { Snapshot } from '../core/game.js';
import type { Replay } from '../core/run.js';
import { camelCase, type Table } from '../core/settings.js';
import type { Game } from '../games/game.js';
import { frame } from './frame.js';
import { screenName } from './screen-name.js';
import type { GameState } from './session.js';
import { BaseElement, createShadow } from './shadow.js';
import { Shell } from './shell.js';
import { confettiStyles } from './styles/confetti.js';
import { hudStyles } from './styles/hud.js';
import { layoutStyles } from './styles/layout.js';
import { screenStyles } from './styles/screens.js';
import { applyShape, readTheme, type Theme } from './theme.js';

const STYLES = layoutStyles + hudStyles + screenStyles + confettiStyles;
const FOCUSABLE = 'input:not([type=hidden]),select,textarea,button,a[href]';

const shells = new WeakMap<Element, Shell>();

/** For the accessors that `gameElement` adds, without making the shell public. */
export const shellOf = (element: Element): Shell => shells.get(element)!;

export class GameElement<Board = object, Input = unknown> extends BaseElement {
  readonly #shadow = createShadow(
    this,
    STYLES,
    () => this.#template(),
    () => this.#rendered(),
  );
  readonly #shell: Shell;
  readonly #whenReady: Promise<void>;
  readonly #states = attempt(() => this.attachInternals().states);
  /** Attributes whose first reading must not undo a property that was set before the upgrade. */
  readonly #overridden = new Set<string>();
  /** Where focus last belonged: a screen's name, or the board. */
  #focusPlace: string | undefined;
  #hadFocus = false;
  #wantsFocus = false;

  constructor(game: Game, table: Table) {
    super();
    let onReady!: () => void;
    this.#whenReady = new Promise((resolve) => (onReady = resolve));
    this.#shell = new Shell(game, table, {
      element: this,
      onReady,
      onChange: (): void => this.#shadow.update(),
      onState: (state): void => this.#showState(state),
    });
    shells.set(this, this.#shell);
    this.#showState('ready');

    const own = this as unknown as Record<string, unknown>;
    for (const name of Object.keys(table).filter((name) => Object.hasOwn(own, name))) {
      const value = own[name];
      delete own[name];
      this.#shell.set(name, value);
      if (this.getAttributeNames().map(camelCase).includes(name)) this.#overridden.add(name);
    }
  }

  /** `ready`, `starting`, `playing`, `paused` or `over`. Also a CSS `:state()`, where the browser has it. */
  get state(): GameState {
    return this.#shell.session.state;
  }

  /** The score of the run on the board. */
  get score(): number {
    return this.#shell.session.run.world.score;
  }

  /** This browser's best score with these rule settings. */
  get bestScore(): number {
    return this.#shell.session.bestScore;
  }

  /** The id of the current run, or of the next one while `ready` or `starting`. */
  get runId(): string {
    return this.#shell.session.runId;
  }

  /** Resolves with `GameReady`, for those who come too late for the event. */
  get whenReady(): Promise<void> {
    return this.#whenReady;
  }

  /** What is drawing now: `2d`, or in the candy games also `3d` or `3d-physical`. */
  get activeRenderer(): '2d' | '3d' | '3d-physical' {
    return this.#shell.show?.presenter.renderer ?? '2d';
  }

  /** The colours, font and radius in use, so that what a page shows around the game can match it. */
  get theme(): Theme {
    return readTheme(this.#shadow.root.querySelector('.frame'));
  }

  /** Starts, resumes, or begins again after game over. While playing it does nothing. */
  start(): void {
    this.#shell.command('start');
  }

  /** Pauses a run that is playing. */
  pause(): void {
    this.#shell.command('pause');
  }

  /** Resets to `ready`. It never fires `GameOver`. */
  stop(): void {
    this.#shell.command('stop');
  }

  /** `stop()`, then `start()`. */
  restart(): void {
    this.#shell.command('restart');
  }

  /** Gives the player's input. One that is malformed or illegal, or comes while not playing, is ignored. */
  act(input: Input): void {
    attempt(() => this.#shell.act(input));
  }

  /** The board as plain JSON. */
  snapshot(): Snapshot<Board> {
    return this.#shell.session.run.snapshot() as Snapshot<Board>;
  }

  /** The replay of the current or last run. Before the first run it has no ticks. */
  replay(): Replay {
    const { session } = this.#shell;
    return (session.lastRun ?? session.run).replay();
  }

  /** Plays a replay back. It takes no input, stores nothing and fires no game event. */
  watch(replay: Replay): void {
    this.#shell.session.watch(replay);
  }

  /** Gives the keyboard to the game: to the board, or to the first control of the screen that covers it. */
  override focus(options?: FocusOptions): void {
    this.#shadow.flush();
    const { root } = this.#shadow;
    const slot = this.#shell.timeline.isArmed
      ? root.querySelector<HTMLSlotElement>('.screen slot')
      : undefined;
    const control = slot
      ?.assignedElements({ flatten: true })
      .map((part) => (part.matches(FOCUSABLE) ? part : part.querySelector(FOCUSABLE)))
      .find(Boolean) as HTMLElement | undefined;
    (control ?? root.querySelector<HTMLElement>('.board'))?.focus(options);
  }

  attributeChangedCallback(attribute: string, _before: string | null, value: string | null): void {
    const name = camelCase(attribute);
    if (!this.#overridden.delete(name)) this.#shell.set(name, value);
  }

  connectedCallback(): void {
    this.#shadow.update();
  }

  disconnectedCallback(): void {
    this.#shell.disconnect();
  }

  #template(): unknown {
    // Read before the render removes a focused button.
    this.#hadFocus = this.contains((this.getRootNode() as Document).activeElement);
    return frame(this.#shell.model, this.#shell.extras);
  }

  #rendered(): void {
    const shell = this.#shell;
    const { root } = this.#shadow;
    const { game, session, timeline, configuration } = shell;
    applyShape(root.querySelector('.sizer')!, game, game.field(session.run.world));
    shell.rendered(root);

    const place =
      (timeline.isArmed && screenName({ element: this, look: configuration.values, timeline })) || 'board';
    const takesFocus = this.#wantsFocus || (this.#hadFocus && place !== this.#focusPlace);
    this.#focusPlace = place;
    this.#wantsFocus = false;
    if (takesFocus) this.focus({ preventScroll: true });
  }

  #showState(state: GameState): void {
    attempt(() => {
      this.#states!.clear();
      this.#states!.add(state);
    });
    // A run needs the keyboard, but not so much as to take it from someone typing elsewhere.
    this.#wantsFocus =
      state === 'playing' && this.#shell.session.isLive && !isField(focusedIn(this.ownerDocument));
  }
}
