/** Puts the parts of an element together: its settings, session, timeline and show. */
import { startClock } from '../browser/clock.js';
import { createScope, type Scope } from '../browser/scope.js';
import { createPlayerStorage } from '../browser/storage.js';
import { nearestLanguage, signalPlay } from '../browser/observers.js';
import type { Warning } from '../core/parse.js';
import type { Table } from '../core/settings.js';
import type { Game } from '../games/game.js';
import type { Frame } from '../stage/view.js';
import { mergeStrings } from '../locales/strings.js';
import { Configuration } from './configuration.js';
import type { Extras } from './frame.js';
import { gaugesOf } from './hud.js';
import { createLanguage, type Language } from './language.js';
import type { Model } from './model.js';
import { watchPage } from './page.js';
import { watchPlayerInput } from './player-input.js';
import { Session, type GameState } from './session.js';
import { stringsOf } from './settings.js';
import { SHARED_COMMANDS } from './shared-commands.js';
import { Show } from './show.js';
import { Timeline } from './timeline.js';

export interface ShellHost {
  element: HTMLElement;
  /** The element's DOM is out of date. */
  onChange(): void;
  onState(state: GameState): void;
  onReady(): void;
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
  readonly #host: ShellHost;
  #language: Language | undefined;
  #link: { scope: Scope; wake(): void; release(): void } | undefined;
  #lastFrame = STILL;
  /** What the DOM last showed of the things that change between frames. */
  #shown = '';
  /** Messages since the last render, which are read out together. */
  readonly #unsaid: string[] = [];
  #isReady = false;
  #isChecked = false;
  /** Held until the first frame, so that a listener added right after the tag hears them. */
  readonly #warnings: Warning[] = [];

  constructor(game: Game, table: Table, host: ShellHost) {
    const warn = (warning: Warning): void => this.#warn(warning);
    this.game = game;
    this.element = host.element;
    this.#host = host;
    this.configuration = new Configuration(table, game.rules, warn);
    this.session = new Session({
      element: host.element,
      rules: game.rules,
      configuration: this.configuration,
      memory: this.memory,
      warn,
      onState: (state): void => this.#enter(state),
      onTick: (events): void => this.show?.answer(events),
    });
  }

  get language(): Language {
    return (this.#language ??= createLanguage(
      nearestLanguage(this.element),
      mergeStrings(stringsOf(this.game), this.game.rewordings?.(this.configuration.values)),
      this.configuration.values,
    ));
  }

  get model(): Model {
    const { game, element, session, timeline, language, show, configuration } = this;
    const { world } = session.run;
    const gauges = timeline.phase === 'ready' ? [] : gaugesOf({ game, world, language }, configuration);
    return { game, element, world, look: configuration.values, session, timeline, language, gauges, show };
  }

  set(name: string, raw: unknown): void {
    if (!this.configuration.set(name, raw)) return;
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
    this.#host.onChange();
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
  rendered(root: ShadowRoot): void {
    this.#unsaid.length = 0;
    this.#link ??= this.#connect(root);
    if (!this.#isChecked) {
      this.#isChecked = true;
      this.configuration.check(this.element);
      this.show!.loadImages();
    }
    if (this.#isReady) this.#tellWarnings();
  }

  disconnect(): void {
    this.#link?.scope.close();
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
    if (presenter.measure(world) && this.#isReady)
      presenter.draw(world, { ...this.#lastFrame, delta: 0, frameMs: 0 });
    this.#link?.wake();
  }

  #connect(root: ShadowRoot): { scope: Scope; wake(): void; release(): void } {
    const { game, element, session, configuration } = this;
    const find = (selector: string): HTMLElement => root.querySelector(selector)!;
    const say = (kind: 'banner' | 'announcement', text: string): void => {
      if (kind === 'banner') this.extras.banner = { text };
      this.#unsaid.push(text);
      this.extras.announcement = { text: this.#unsaid.join(' ') };
      this.#host.onChange();
    };
    if (!this.#isReady && this.memory.wasMuted()) this.set('muted', true);
    const show = (this.show ??= new Show({
      game,
      configuration,
      session,
      layers: find('.layers'),
      board: find('.board'),
      words: (): Language => this.language,
      act: (input): void => this.act(input),
      warn: (warning): void => this.#warn(warning),
      banner: (text): void => say('banner', text),
      announce: (text): void => say('announcement', text),
      onChange: (): void => this.refresh(),
    }));
    const scope = createScope(element);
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
    return { scope, wake, release };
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
    if (shown !== this.#shown) this.#host.onChange();
    this.#shown = shown;
    if (!this.#isReady) {
      this.#isReady = true;
      this.#tellWarnings();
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

  #warn(warning: Warning): void {
    this.#warnings.push(warning);
    this.#host.onChange();
  }

  #tellWarnings(): void {
    for (const warning of this.#warnings.splice(0)) {
      console.warn(`<${this.game.rules.tag}> ${warning.message}`);
      this.session.emit('GameWarning', { ...warning });
    }
  }
}
