/** Puts the parts of an element together: its settings, session, timeline and presentation. */
import { startClock } from '../browser/clock.js';
import type { Scope } from '../browser/scope.js';
import { createPlayerStorage } from '../browser/storage.js';
import { signalPlay } from '../browser/observers.js';
import type { Warning } from '../core/parse.js';
import type { PrizeName } from '../core/prizes.js';
import type { Game } from '../games/game.js';
import type { ElementContext } from './base/context.js';
import { BrandFiles } from './brand-files.js';
import { Configuration } from './configuration.js';
import { fitScreen } from './fit-screen.js';
import { gaugesOf } from './templates/hud.js';
import type { GameState } from './game-state.js';
import type { Language } from './base/language.js';
import { Messages } from './messages.js';
import type { Model } from './templates/model.js';
import { watchPage } from './page.js';
import { createPaletteManager, type PaletteManager } from './palette-manager.js';
import { watchPlayerInput } from './player-input.js';
import { prepareShare } from './prepare-share.js';
import { Session } from './session.js';
import { stringsOf } from './settings.js';
import { SHARED_COMMANDS } from './shared-commands.js';
import { Presentation } from './presentation.js';
import { Timeline } from './timeline.js';

export interface ShellHost {
  onState(state: GameState): void;
  onReady(): void;
}

/** What the shell has while its element is on a page. */
interface Connection {
  /** Starts the frame loop, if it is idle. */
  requestFrames(): void;
  /** Lets go of every key, button and pointer. */
  release(): void;
}

export class Shell {
  readonly game: Game;
  readonly element: HTMLElement;
  readonly configuration: Configuration;
  readonly paletteManager: PaletteManager;
  readonly files: BrandFiles;
  readonly session: Session;
  readonly timeline = new Timeline();
  readonly messages = new Messages(() => this.#context.element.requestUpdate());
  hasTouch = false;
  presentation: Presentation | undefined;
  readonly #storage = createPlayerStorage(
    () =>
      this.configuration.values.storage === 'local' &&
      !this.element.parentElement?.closest('[storage=none i]'),
  );
  /** True from the first frame. */
  isReady = false;
  readonly #context: ElementContext;
  readonly #host: ShellHost;
  #language: Language | undefined;
  #connection: Connection | undefined;
  /** The values last rendered, so that a frame that changes none of them causes no render. */
  #renderedValues = '';
  #areSettingsChecked = false;
  /** The backdrop has had its own frame, before the game is ready. */
  #hasBackdrop = false;

  constructor(game: Game, context: ElementContext, host: ShellHost) {
    const warn = (warning: Warning): void => context.warn(warning);
    this.game = game;
    this.element = context.element;
    this.#context = context;
    this.#host = host;
    this.configuration = new Configuration(context, game);
    this.paletteManager = createPaletteManager(game, context.root, this.configuration.values);
    this.files = new BrandFiles(game, context, this.paletteManager, () => this.#lookChanged());
    this.session = new Session({
      element: context.element,
      rules: game.rules,
      configuration: this.configuration,
      storage: this.#storage,
      warn,
      onState: (state): void => this.#enter(state),
      onTick: (events): void => this.presentation?.onTick(events),
    });
  }

  get language(): Language {
    return (this.#language ??= this.#context.language(
      stringsOf(this.game),
      this.element,
      this.game.rewordings?.(this.configuration.values, this.hasTouch),
    ));
  }

  get model(): Model {
    const { game, element, session, timeline, language, presentation, configuration } = this;
    const { world } = session.run;
    const gauges = timeline.phase === 'ready' ? [] : gaugesOf({ game, world, language }, configuration);
    return {
      game,
      element,
      world,
      look: configuration.values,
      session,
      timeline,
      language,
      gauges,
      presentation,
      isWaiting: !!this.files.isWaiting,
    };
  }

  settingChanged(name: string): void {
    if (name === 'seed' || name in this.game.rules.settings) this.session.settingsChanged();
    else if (name === 'muted') this.#applyMute();
    else if (name !== 'goalScore') this.#lookChanged();
    this.#attributesChanged();
  }

  #lookChanged(): void {
    this.#language = undefined;
    this.presentation?.rebuild();
    this.#attributesChanged();
  }

  #attributesChanged(): void {
    this.#areSettingsChecked = false;
    this.#refresh();
  }

  hidePrizes(prizes: readonly PrizeName[]): void {
    this.session.hiddenPrizes = prizes;
    this.#refresh();
  }

  forgetPlayer(): void {
    this.#storage.bests.clear();
    this.presentation?.coach.forgetPlayer();
    this.#refresh();
  }

  languageChanged(): void {
    this.#language = undefined;
    this.#refresh();
  }

  /** Asks for a render and a frame. */
  #refresh(): void {
    this.#context.element.requestUpdate();
    this.#connection?.requestFrames();
  }

  act(input: unknown): void {
    if (!this.session.isLive) return;
    this.timeline.skipGetReady();
    this.session.run.act(input);
    this.presentation?.onInput();
  }

  /** Carries out one of the commands that every game has. Returns false for any other. */
  command(name: string): boolean {
    const isShared = Object.hasOwn(SHARED_COMMANDS, name);
    const { game, element, session } = this;
    if (isShared) SHARED_COMMANDS[name]!({ game, element, session, toggleMute: () => this.#toggleMute() });
    return isShared;
  }

  /** Call after each render on a page. */
  rendered(scope: Scope): void {
    this.messages.rendered();
    this.files.update();
    this.#connection ??= this.#connect(scope);
    fitScreen(this.#context.root);
    if (!this.#areSettingsChecked) {
      this.#areSettingsChecked = true;
      this.configuration.check();
      this.presentation!.loadImages();
      this.presentation!.updatePalette();
    }
    const { missing } = this.language;
    if (missing && this.isReady && !this.files.isLoading && !this.configuration.values.textsSrc) {
      this.#context.warnOnce({
        message: `lang="${missing}" has no texts; using English. Set texts-src to a file of dist/locales.`,
        attribute: 'texts-src',
      });
    }
  }

  disconnect(): void {
    this.#connection = undefined;
    // A move is a removal and an insertion in one task, and must not cost the run or its context.
    queueMicrotask(() => {
      if (this.element.isConnected) return;
      this.session.suspend();
      this.presentation?.dispose();
      this.presentation = undefined;
    });
  }

  /** Draws at once, since a resized canvas would otherwise show stretched for a frame. */
  #resized(): void {
    const viewManager = this.presentation!.viewManager;
    const { world } = this.session.run;
    if (viewManager.measure(world) && this.isReady) viewManager.draw(world, this.timeline.frame(0));
  }

  #connect(scope: Scope): Connection {
    const { game, element, session, configuration } = this;
    const find = (selector: string): HTMLElement => this.#context.root.querySelector(selector)!;
    if (!this.isReady && this.#storage.wasMuted()) this.#context.set('muted', true);
    const presentation = (this.presentation ??= new Presentation({
      game,
      configuration,
      session,
      paletteManager: this.paletteManager,
      layers: find('.layers'),
      board: find('.board'),
      translator: (): Language => this.language,
      act: (input): void => this.act(input),
      warn: (warning): void => this.#context.warn(warning),
      messages: this.messages,
      onChange: (): void => this.#refresh(),
    }));
    const requestFrames = startClock(scope, (frameMs) => this.#frame(presentation, frameMs));
    const release = watchPlayerInput(scope, {
      element,
      game,
      session,
      area: find('.frame'),
      board: find('.board'),
      controls: () => presentation.controls,
      timeline: this.timeline,
      command: (name) => this.command(name),
    });
    this.files.connect(scope);
    watchPage(scope, {
      element,
      root: this.#context.root,
      session,
      presentation,
      onTouchChange: (hasTouch) => {
        this.hasTouch = hasTouch;
        this.languageChanged();
      },
      onResize: () => this.#resized(),
      onAttributeChange: () => this.#attributesChanged(),
    });
    if (session.state === 'playing') presentation.audio.unlock();
    // A move drops focus, and the run would go on with no keys.
    const page = element.ownerDocument;
    if (session.isLive && page.hasFocus() && page.activeElement === page.body)
      find('.board').focus({ preventScroll: true });
    this.languageChanged();
    requestFrames();
    return { requestFrames, release };
  }

  #frame(presentation: Presentation, frameMs: number): boolean {
    const { session, timeline, game } = this;
    const { viewManager, audio } = presentation;
    if (this.files.holdsFrame(presentation.isLoading)) return true;
    const showedResult = timeline.showsResult;
    viewManager.viewOf(session.run.world);
    if (!viewManager.isDrawable) session.pause();
    else if (!this.isReady && !this.#hasBackdrop) {
      // With the pieces too, the first frame would be a long task.
      viewManager.paintBackdrop(session.run.world);
      this.#hasBackdrop = true;
      return true;
    }
    timeline.advance(frameMs, () => {
      if (session.isLive) presentation.controls.tick?.();
      session.tick();
      return this.element.isConnected;
    });
    if (!this.element.isConnected) return false;

    const { world, gauges } = this.model;
    viewManager.draw(world, timeline.frame(frameMs));
    presentation.updateCoach();
    audio.update(timeline.phase === 'playing', game.tempo?.(world) ?? 1);
    if (timeline.showsResult && !showedResult && session.newBest) audio.play('best', 1);

    const renderedValues = JSON.stringify([
      world.score,
      gauges,
      presentation.coach.lesson,
      timeline.isGettingReady,
      timeline.showsResult,
      timeline.canRestart,
      timeline.countProgress,
    ]);
    if (renderedValues !== this.#renderedValues) this.#context.element.requestUpdate();
    this.#renderedValues = renderedValues;
    if (!this.isReady) {
      this.isReady = true;
      this.#context.reportWarnings();
      session.emit('GameReady');
      this.#host.onReady();
      // Play should not wait for Intl to start. Listing its languages first splits that into two short tasks.
      setTimeout(() => Intl.Collator.supportedLocalesOf('en'));
      setTimeout(() => this.language.number(0));
    }
    if (!timeline.needsFrames) audio.suspend();
    return timeline.needsFrames;
  }

  #enter(state: GameState): void {
    const { session, timeline, presentation, messages } = this;
    const isNewRun = state === 'playing' && timeline.phase !== 'paused';
    timeline.enter(state, session.isWatching ? 0 : this.game.readyMs);
    if (state !== 'over') messages.banner = undefined;
    if (state === 'paused') messages.announcement = { text: this.language.text('paused') };
    // `waitUntil` may delay the start until long after the gesture that allows sound.
    if (state === 'starting' || state === 'playing') presentation?.audio.unlock();
    if (isNewRun) {
      messages.announcement = undefined;
      presentation?.audio.rewind();
      presentation?.audio.play('start', 1);
    }
    if (state !== 'playing') this.#connection?.release();
    this.#host.onState(state);
    this.#refresh();
    if (session.isLive) signalPlay(this.element);
    if (isNewRun || state === 'over') prepareShare(this.element, this.language);
  }

  #toggleMute(): void {
    const { values } = this.configuration;
    this.#context.set('muted', !values.muted);
    this.#storage.saveMuted(values.muted);
  }

  #applyMute(): void {
    if (this.configuration.values.muted) this.presentation?.audio.suspend();
    else if (this.session.state === 'playing') this.presentation?.audio.unlock();
  }
}
