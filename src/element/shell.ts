/** Puts the parts of an element together: its settings, session, timeline and show. */
import { startClock } from '../browser/clock.js';
import type { Scope } from '../browser/scope.js';
import { createPlayerStorage } from '../browser/storage.js';
import { signalPlay } from '../browser/observers.js';
import type { Warning } from '../core/parse.js';
import type { Game } from '../games/game.js';
import { mergeStrings } from '../locales/strings.js';
import type { Frame } from '../stage/view.js';
import type { ElementContext } from './base/context.js';
import { Configuration } from './configuration.js';
import type { Extras } from './frame.js';
import { gaugesOf } from './hud.js';
import type { Language } from './language.js';
import type { Model } from './model.js';
import { watchPage } from './page.js';
import { watchPlayerInput } from './player-input.js';
import { Session, type GameState } from './session.js';
import { stringsOf } from './settings.js';
import { SHARED_COMMANDS } from './shared-commands.js';
import { Show } from './show.js';
import { Timeline } from './timeline.js';

export interface ShellHost {
  onState(state: GameState): void;
  onReady(): void;
}

/** What the shell has while its element is on a page. */
interface Connection {
  /** Asks for frames again. */
  wake(): void;
  /** Lets go of every key, button and pointer. */
  release(): void;
}

const STILL: Omit<Frame, 'time'> = { delta: 0, between: 0, frameMs: 0 };

export class Shell {
  readonly game: Game;
  readonly element: HTMLElement;
  readonly configuration: Configuration;
  readonly session: Session;
  readonly timeline = new Timeline();
  readonly extras: Extras = { hasTouch: false, banner: undefined, announcement: undefined };
  show: Show | undefined;
  readonly memory = createPlayerStorage(
    () =>
      this.configuration.values.storage === 'local' &&
      !this.element.parentElement?.closest('[storage=none i]'),
  );
  /** True from the first frame. */
  isReady = false;
  readonly #context: ElementContext;
  readonly #host: ShellHost;
  #language: Language | undefined;
  #link: Connection | undefined;
  #lastFrame = STILL;
  /** What the DOM last showed of the things that change between frames. */
  #shown = '';
  /** Messages since the last render, which are read out together. */
  readonly #unsaid: string[] = [];
  #isChecked = false;

  constructor(game: Game, context: ElementContext, host: ShellHost) {
    const warn = (warning: Warning): void => context.warn(warning);
    this.game = game;
    this.element = context.element;
    this.#context = context;
    this.#host = host;
    this.configuration = new Configuration(context, game.rules);
    this.session = new Session({
      element: context.element,
      rules: game.rules,
      configuration: this.configuration,
      memory: this.memory,
      warn,
      onState: (state): void => this.#enter(state),
      onTick: (events): void => this.show?.answer(events),
    });
  }

  get language(): Language {
    return (this.#language ??= this.#context.language(
      mergeStrings(stringsOf(this.game), this.game.rewordings?.(this.configuration.values)),
    ));
  }

  get model(): Model {
    const { game, element, session, timeline, language, show, configuration } = this;
    const { world } = session.run;
    const gauges = timeline.phase === 'ready' ? [] : gaugesOf({ game, world, language }, configuration);
    return { game, element, world, look: configuration.values, session, timeline, language, gauges, show };
  }

  set(name: string, raw: unknown): void {
    this.#context.set(name, raw);
  }

  settingChanged(name: string): void {
    if (name === 'seed' || name in this.game.rules.settings) this.session.settingsChanged();
    else if (name === 'muted') this.#followMute();
    else {
      this.#language = undefined;
      this.show?.rebuild();
    }
    this.attributesChanged();
  }

  attributesChanged(): void {
    this.#isChecked = false;
    this.refresh();
  }

  languageChanged(): void {
    this.#language = undefined;
    this.refresh();
  }

  refresh(): void {
    this.#context.element.requestUpdate();
    this.#link?.wake();
  }

  act(input: unknown): void {
    if (!this.session.isLive) return;
    this.timeline.skipBeat();
    this.session.run.act(input);
  }

  /** Carries out one of the commands that every game has. Returns false for any other. */
  command(name: string): boolean {
    const isShared = Object.hasOwn(SHARED_COMMANDS, name);
    if (isShared) SHARED_COMMANDS[name]!(this);
    return isShared;
  }

  /** Call after each render on a page. */
  rendered(scope: Scope): void {
    this.#unsaid.length = 0;
    this.#link ??= this.#connect(scope);
    if (!this.#isChecked) {
      this.#isChecked = true;
      this.configuration.check();
      this.show!.loadImages();
    }
  }

  disconnect(): void {
    this.#link = undefined;
    // A move is a removal and an insertion in one task, and must not cost the run or its context.
    queueMicrotask(() => {
      if (this.element.isConnected) return;
      this.session.suspend();
      this.show?.dispose();
      this.show = undefined;
    });
  }

  /** Draws at once, since a resized canvas would otherwise show stretched for a frame. */
  resized(): void {
    const presenter = this.show!.presenter;
    const { world } = this.session.run;
    if (presenter.measure(world) && this.isReady)
      presenter.draw(world, { ...this.#lastFrame, delta: 0, frameMs: 0 });
    this.#link?.wake();
  }

  #connect(scope: Scope): Connection {
    const { game, element, session, configuration } = this;
    const find = (selector: string): HTMLElement => this.#context.root.querySelector(selector)!;
    const say = (kind: 'banner' | 'announcement', text: string): void => {
      if (kind === 'banner') this.extras.banner = { text };
      this.#unsaid.push(text);
      this.extras.announcement = { text: this.#unsaid.join(' ') };
      this.#context.element.requestUpdate();
    };
    if (!this.isReady && this.memory.wasMuted()) this.set('muted', true);
    const show = (this.show ??= new Show({
      game,
      configuration,
      session,
      layers: find('.layers'),
      board: find('.board'),
      words: (): Language => this.language,
      act: (input): void => this.act(input),
      warn: (warning): void => this.#context.warn(warning),
      banner: (text): void => say('banner', text),
      announce: (text): void => say('announcement', text),
      onChange: (): void => this.refresh(),
    }));
    const wake = startClock(scope, (frameMs) => this.#frame(show, frameMs));
    const release = watchPlayerInput(scope, {
      element,
      game,
      session,
      area: find('.frame'),
      board: find('.board'),
      controls: () => show.controls,
      isArmed: () => this.timeline.isArmed,
      command: (name) => this.command(name),
    });
    watchPage(scope, this, show);
    if (session.state === 'playing') show.audio.unlock();
    // A move drops focus, and the run would go on with no keys.
    const page = element.ownerDocument;
    if (session.isLive && page.hasFocus() && page.activeElement === page.body)
      find('.board').focus({ preventScroll: true });
    this.languageChanged();
    wake();
    return { wake, release };
  }

  #frame(show: Show, frameMs: number): boolean {
    const { session, timeline, game } = this;
    const { presenter, audio } = show;
    const showedResult = timeline.showsResult;
    presenter.viewOf(session.run.world);
    if (!presenter.isDrawable) session.pause();
    this.#lastFrame = timeline.advance(frameMs, () => {
      if (session.isLive) show.controls.tick?.();
      session.tick();
      return this.element.isConnected;
    });
    if (!this.element.isConnected) return false;

    const { world, gauges } = this.model;
    presenter.draw(world, this.#lastFrame);
    audio.update(timeline.phase === 'playing', game.tempo?.(world) ?? 1);
    if (timeline.showsResult && !showedResult && session.newBest) audio.play('best', 1);

    const shown = JSON.stringify([
      world.score,
      gauges,
      timeline.isGettingReady,
      timeline.showsResult,
      timeline.counted,
    ]);
    if (shown !== this.#shown) this.#context.element.requestUpdate();
    this.#shown = shown;
    if (!this.isReady) {
      this.isReady = true;
      this.#context.reportWarnings();
      session.emit('GameReady');
      this.#host.onReady();
    }
    if (!timeline.needsFrames) audio.sleep();
    return timeline.needsFrames;
  }

  #enter(state: GameState): void {
    const { session, timeline, show, extras } = this;
    const isNewRun = state === 'playing' && timeline.phase !== 'paused';
    timeline.enter(state, session.isWatching ? 0 : this.game.readyMs);
    if (state !== 'over') extras.banner = undefined;
    if (state === 'paused') extras.announcement = { text: this.language.text('paused') };
    // Held here, a start may not begin until long after the gesture that allows sound.
    if (state === 'starting' || state === 'playing') show?.audio.unlock();
    if (isNewRun) {
      extras.announcement = undefined;
      show?.audio.rewind();
      show?.audio.play('start', 1);
    }
    if (state !== 'playing') this.#link?.release();
    this.#host.onState(state);
    this.refresh();
    if (session.isLive) signalPlay(this.element);
  }

  #followMute(): void {
    if (this.configuration.values.muted) this.show?.audio.sleep();
    else if (this.session.state === 'playing') this.show?.audio.unlock();
  }
}
