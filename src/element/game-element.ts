/** The methods and properties that every game has. */
import type { CSSResultGroup } from 'lit';
import { isColor } from '../browser/color.js';
import { focusedIn, isField } from '../browser/keyboard.js';
import { attempt, type Scope } from '../browser/scope.js';
import type { Snapshot } from '../core/game.js';
import { parseSetting } from '../core/parse.js';
import type { PrizeName } from '../core/prizes.js';
import type { Replay } from '../core/run.js';
import type { Game } from '../games/game.js';
import { BaseElement, contextOf } from './base/base-element.js';
import type { SettingParser } from './base/context.js';
import type { FileTexts } from './base/language.js';
import type { GameState } from './game-state.js';
import { screenName } from './screen-name.js';
import { Shell } from './shell.js';
import { coachStyles } from './styles/coach.js';
import { confettiStyles } from './styles/confetti.js';
import { hudStyles } from './styles/hud.js';
import { layoutStyles } from './styles/layout.js';
import { plainStyles } from './styles/plain.js';
import { prizeStyles } from './styles/prizes.js';
import { screenStyles } from './styles/screens.js';
import { frame } from './templates/frame.js';
import { applyShape, readTheme, type Theme } from './theme.js';

const FOCUSABLE = 'input:not([type=hidden]),select,textarea,button,a[href]';

export class GameElement<Board = object, Input = unknown> extends BaseElement {
  protected static override parseSetting: SettingParser = (name, setting, raw) =>
    parseSetting(name, setting, raw, isColor);

  static override styles: CSSResultGroup = [
    layoutStyles,
    hudStyles,
    coachStyles,
    screenStyles,
    prizeStyles,
    confettiStyles,
    plainStyles,
  ];

  readonly #context = contextOf(this);
  readonly #shell: Shell;
  readonly #whenReady: Promise<void>;
  readonly #states = attempt(() => this.attachInternals().states);
  /** What last took focus: a screen's name, or the board. */
  #focusTarget: string | undefined;
  #hadFocus = false;
  #wantsFocus = false;

  constructor(game: Game) {
    super();
    let onReady!: () => void;
    this.#whenReady = new Promise((resolve) => (onReady = resolve));
    const shell = new Shell(game, this.#context, {
      onReady,
      onState: (state): void => this.#onState(state),
    });
    this.#shell = shell;
    this.#context.hooks = {
      rendered: (scope): void => this.#rendered(scope),
      settingChanged: (name): void => shell.settingChanged(name),
      languageChanged: (): void => shell.languageChanged(),
      canWarn: (): boolean => shell.isReady,
      reportWarning: (warning): void => {
        console.warn(`<${game.rules.tag}> ${warning.message}`);
        shell.session.emit('GameWarning', { ...warning });
      },
    };
    this.#onState('ready');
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

  /** No run with these rule settings can score more. It may be far above what a person can reach. */
  get scoreLimit(): number {
    return this.#shell.configuration.scoreLimit;
  }

  /** What the result says of the goal, as "Goal 2,000 · 340 to go", for a screen of your own. Empty without a goal. */
  get goalText(): string {
    return this.#shell.session.goal.result(this.score, this.#shell.language);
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
    return this.#shell.presentation?.viewManager.renderer ?? '2d';
  }

  /** The colours, font and radius in use, so that what a page shows around the game can match it. */
  get theme(): Theme {
    return readTheme(this.#context.root.querySelector('.frame'), this.#shell.configuration.values);
  }

  /** @internal The campaign and the kiosk read here what `texts-src` and `skin` gave, also from another release's script. */
  get fileTexts(): FileTexts {
    return this.#shell.files.texts;
  }

  /** Prizes that the start and end screens leave out. Set it once the element is defined. A campaign with an `endpoint` sets it to those that cannot be given. */
  get hiddenPrizes(): readonly PrizeName[] {
    return this.#shell.session.hiddenPrizes;
  }

  set hiddenPrizes(prizes: readonly PrizeName[] | undefined) {
    this.#shell.hidePrizes([...(prizes ?? [])]);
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

  /** For a new player on a shared device: the coach begins again, and so does a best score that is not in storage. */
  reset(): void {
    this.#shell.forgetPlayer();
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
    if (this.#context.scope) this.performUpdate();
    const { root } = this.#context;
    const slot = this.#shell.timeline.canRestart
      ? root.querySelector<HTMLSlotElement>('.screen slot')
      : undefined;
    const control = slot
      ?.assignedElements({ flatten: true })
      .map((part) => (part.matches(FOCUSABLE) ? part : part.querySelector(FOCUSABLE)))
      .find(Boolean) as HTMLElement | undefined;
    (control ?? root.querySelector<HTMLElement>('.board'))?.focus(options);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#shell.disconnect();
  }

  protected override render(): unknown {
    // Read before the render removes a focused button.
    this.#hadFocus = this.contains((this.getRootNode() as Document).activeElement);
    return frame(this.#shell.model, this.#shell.messages, this.#shell.hasTouch);
  }

  #rendered(scope: Scope): void {
    const shell = this.#shell;
    const { root } = this.#context;
    const { game, session, timeline, configuration } = shell;
    applyShape(root.querySelector('.sizer')!, game, game.field(session.run.world));
    shell.rendered(scope);

    const target =
      (timeline.canRestart && screenName({ element: this, look: configuration.values, timeline })) || 'board';
    const takesFocus = this.#wantsFocus || (this.#hadFocus && target !== this.#focusTarget);
    this.#focusTarget = target;
    this.#wantsFocus = false;
    if (takesFocus) this.focus({ preventScroll: true });
  }

  #onState(state: GameState): void {
    attempt(() => {
      this.#states!.clear();
      this.#states!.add(state);
    });
    // A run takes focus, unless someone is typing in a field.
    this.#wantsFocus =
      state === 'playing' && this.#shell.session.isLive && !isField(focusedIn(this.ownerDocument));
  }
}
