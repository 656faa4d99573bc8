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
import type { Configuration } from './configuration.js';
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
  banner(message: string): void;
  announce(message: string): void;
  /** Something to be drawn has changed. */
  onChange(): void;
}

/** The score flashes no more than three times a second, however fast it rises. */
const FLASH_GAP_TICKS = 24;

export class Presentation {
  readonly viewManager: ViewManager;
  readonly audio: GameAudio;
  readonly viewHost: ViewHost;
  reducedMotion = false;
  inView = false;
  /** Increases whenever the pictures or their size may have changed. */
  artVersion = 0;
  /** The tick at which the score last flashed. */
  scoreFlashTick = 0;
  readonly #host: PresentationHost;
  readonly #images: Images;
  readonly #resources = new Map<unknown, { dispose(): void }>();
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

  /** Passes the events of a tick to the view, the sound and screen readers. */
  onTick(events: readonly RunEvent[]): void {
    const { game, session, announce } = this.#host;
    const { world } = session.run;
    const { text, number } = this.#host.translator();
    for (const event of world.viewEvents) this.viewManager.viewOf(world).onEvent(event);
    for (const { name, detail } of events) {
      if (name === 'ScoreChanged') {
        if (Math.abs(world.tick - this.scoreFlashTick) >= FLASH_GAP_TICKS) this.scoreFlashTick = world.tick;
      } else if (name === 'PrizeCollected') {
        this.audio.play('prize');
        this.#host.banner(text(camelCase(detail.prize as string)));
      } else if (name === 'GameOver') {
        this.audio.play(world.reason === 'won' && game.sounds.effects.won ? 'won' : 'end', 1);
        const parts = [
          text(resultTitleKey(world)),
          `${text('score')}: ${number(world.score)}`,
          ...(session.newBest ? [text('newBest')] : []),
          ...(game.trophies?.(world, this.viewHost) ?? []).map((trophy) => trophy.text),
          ...session.prizesWon.map((prize) => `${text('prizeWon')}: ${text(camelCase(prize))}`),
        ];
        announce(parts.join('. '));
      }
    }
  }

  dispose(): void {
    this.#images.setUrls([]);
    this.audio.dispose();
    this.#resources.forEach((resource) => resource.dispose());
    this.#host.layers.replaceChildren();
  }

  #createViewHost(): ViewHost {
    const { configuration, paletteManager, layers, translator, warn, banner, announce } = this.#host;
    const look = configuration.values;
    // Inside the getters below, `this` is the new object.
    const self = (): this => this;
    const host: ViewHost = {
      surface: createSurface(layers),
      look,
      warn,
      banner,
      announce,
      get reducedMotion() {
        return self().reducedMotion;
      },
      get inView() {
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
      vibrate: (ms) => look.haptics && this.#host.session.isLive && vibrate(ms),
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
