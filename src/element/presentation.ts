/** A game's images, sound, vibration and view. They last while the element is on a page, and survive a move in the DOM. */
import { createAudio, type GameAudio } from '../browser/audio/audio.js';
import { vibrate } from '../browser/device.js';
import { createImages, type Images } from '../browser/images.js';
import type { RunEvent, World } from '../core/game.js';
import type { Warning } from '../core/parse.js';
import { camelCase } from '../core/settings.js';
import { scaleByArea } from '../stage/item-scale.js';
import { createSurface } from '../stage/surface.js';
import type { Game } from '../games/game.js';
import type { Controls, View, ViewHost, Translator } from '../stage/view.js';
import { Coach } from './coach.js';
import type { Configuration } from './configuration.js';
import type { Messages } from './messages.js';
import type { PaletteManager } from './palette-manager.js';
import { ViewManager } from './view-manager.js';
import type { Session } from './session.js';

export interface PresentationHost {
  game: Game;
  configuration: Configuration;
  paletteManager: PaletteManager;
  session: Session;
  layers: HTMLElement;
  board: HTMLElement;
  translator(): Translator;
  act(input: object): void;
  warn(warning: Warning): void;
  messages: Messages;
  /** Something to be drawn has changed. */
  onChange(): void;
}

/** The score flashes no more than three times a second, however fast it rises. */
const FLASH_GAP_TICKS = 24;
/** Praise leaves any other banner this long to be read. */
const BANNER_TICKS = 60;
const PRAISE_KEYS = ['praiseOne', 'praiseTwo', 'praiseThree'];

export class Presentation {
  readonly viewManager: ViewManager;
  readonly audio: GameAudio;
  readonly viewHost: ViewHost;
  readonly coach = new Coach();
  reducedMotion = false;
  inView = false;
  /** A view has read `inView`, and so needs a frame when that changes. */
  isInViewRead = false;
  /** Increases whenever the pictures or their size may have changed. */
  artVersion = 0;
  /** The tick at which the score last flashed. */
  scoreFlashTick = 0;
  readonly #host: PresentationHost;
  readonly #images: Images;
  readonly #resources = new Map<unknown, { dispose(): void }>();
  #bannerTick = 0;
  #wasGoalReached = false;
  #controls: { world: World; controls: Controls } | undefined;

  constructor(host: PresentationHost) {
    const { game, configuration } = host;
    this.#host = host;
    this.#images = createImages(
      () => {
        this.updatePalette();
        this.rebuild();
      },
      (url, problem) => host.warn({ message: `The image ${url} ${problem}; using the default art.`, url }),
      (url) => !!game.textures?.some((name) => configuration.urls(name).includes(url)),
    );
    this.audio = createAudio(
      game.sounds,
      () => configuration.values,
      (url) => host.warn({ message: `The music ${url} could not be played; using the built-in tune.`, url }),
      (url) => host.warn({ message: `The sound ${url} could not be played; using the built-in one.`, url }),
    );
    this.viewHost = this.#createViewHost();
    this.viewManager = new ViewManager(game, this.viewHost, host.board);
    this.loadImages();
  }

  /** The controls of the run on the board. */
  get controls(): Controls {
    const { game, session, configuration, act } = this.#host;
    const { world } = session.run;
    if (this.#controls?.world !== world) {
      const { viewManager } = this;
      const controls = game.createControls({
        world,
        look: configuration.values,
        act,
        get view(): View {
          return viewManager.viewOf(world);
        },
      });
      this.#controls = { world, controls };
    }
    return this.#controls.controls;
  }

  get isLoading(): boolean {
    return this.#images.isLoading();
  }

  loadImages(): void {
    this.#images.setUrls(this.#host.configuration.allUrls);
  }

  updatePalette(): void {
    if (this.#host.paletteManager.update(this.viewHost.pictures('backgroundImage')[0])) this.rebuild();
  }

  /** Has the view and its art made again for the next frame. */
  rebuild(): void {
    this.artVersion++;
    this.viewManager.invalidate();
    this.#host.onChange();
  }

  onInput(): void {
    if (!this.#host.game.movesScore) this.coach.moved(this.#host.session.run.world);
  }

  /** Call at each frame. */
  updateCoach(): void {
    const { game, session, configuration } = this.#host;
    const { world } = session.run;
    if (session.isLive && configuration.values.coach)
      this.coach.update(session, () => game.hint?.(world) ?? []);
  }

  /** Passes the events of a tick to the view, the sound and screen readers. */
  onTick(events: readonly RunEvent[]): void {
    const { game, session, messages } = this.#host;
    const { goal } = session;
    const { world } = session.run;
    const { text, number } = this.viewHost;
    for (const event of world.viewEvents) this.viewManager.viewOf(world).onEvent(event);
    this.#praise(game.praise?.(world));
    if (goal.isReached && !this.#wasGoalReached) {
      this.audio.play('best', 1);
      this.viewHost.banner(text('goalReached'));
    }
    this.#wasGoalReached = goal.isReached;
    for (const { name, detail } of events) {
      if (name === 'ScoreChanged') {
        if (game.movesScore && session.isLive) this.coach.moved(world);
        if (Math.abs(world.tick - this.scoreFlashTick) >= FLASH_GAP_TICKS) this.scoreFlashTick = world.tick;
      } else if (name === 'PrizeCollected') {
        this.audio.play('prize');
        this.viewHost.banner(text(camelCase(detail.prize as string)));
      } else if (name === 'GameOver') {
        this.audio.play(world.reason === 'won' && game.sounds.effects.won ? 'won' : 'end', 1);
        const parts = [
          text(resultTitleKey(world)),
          `${text('score')}: ${number(world.score)}`,
          session.newBest && text('newBest'),
          goal.result(world.score, this.viewHost),
          ...(game.trophies?.(world, this.viewHost) ?? []).map((trophy) => trophy.text),
          ...session.prizesWon.map((prize) => `${text('prizeWon')}: ${text(camelCase(prize))}`),
        ];
        messages.announce(parts.filter(Boolean).join('. '));
      }
    }
  }

  dispose(): void {
    this.#images.setUrls([]);
    this.audio.dispose();
    this.#resources.forEach((resource) => resource.dispose());
    this.#host.layers.replaceChildren();
  }

  #praise(step = 0): void {
    if (!step) return;
    const { session, messages } = this.#host;
    // The three steps rise as a major chord.
    this.audio.play('praise', (3 + step) / 4);
    if (
      !messages.banner ||
      session.run.world.tick - this.#bannerTick >= BANNER_TICKS ||
      messages.banner.praise
    )
      messages.show(this.viewHost.text(PRAISE_KEYS[step - 1]!), step);
  }

  #createViewHost(): ViewHost {
    const { configuration, paletteManager, layers, translator, warn, messages, session } = this.#host;
    const look = configuration.values;
    // Inside the getters below, `this` is the new object.
    const self = (): this => this;
    const host: ViewHost = {
      surface: createSurface(layers),
      look,
      warn,
      banner: (text) => {
        this.#bannerTick = session.run.world.tick;
        messages.show(text);
      },
      announce: (text) => messages.announce(text),
      get reducedMotion() {
        return self().reducedMotion;
      },
      get inView() {
        self().isInViewRead = true;
        return self().inView;
      },
      get palette() {
        return paletteManager.palette;
      },
      get hasBrandBackdrop() {
        const { isPlain, given } = host.palette;
        return isPlain || !!(look.backgroundColor || given.paper || host.pictures('backgroundImage')[0]);
      },
      isGiven: (name) => configuration.isGiven(name),
      itemScale: (picture) =>
        host.palette.isPlain || configuration.isGiven('itemScale') || look.pieceTiles
          ? scaleByArea(picture, look.itemScale)
          : 1,
      text: (key, count) => translator().text(key, count),
      number: (value) => translator().number(value),
      pictures: (name) => configuration.urls(name).flatMap((url) => this.#images.get(url) ?? []),
      sound: (effect, pitch) => this.audio.play(effect, pitch),
      vibrate: (ms) => look.haptics && session.isLive && vibrate(ms),
      redraw: this.#host.onChange,
      getOrCreate: (create) => {
        if (!this.#resources.has(create)) this.#resources.set(create, create(host as ViewHost<never>));
        return this.#resources.get(create) as ReturnType<typeof create>;
      },
    };
    return host;
  }
}

/** The key of the string that says how a run ended. */
export const resultTitleKey = ({ reason }: World): string =>
  reason === 'won' ? 'won' : reason === 'time' ? 'timeUp' : 'gameOver';
