/** What is seen, heard and felt of a game. It lasts while the element is on a page, through any move. */
import { createAudio, type GameAudio } from '../browser/audio/audio.js';
import { vibrate } from '../browser/device.js';
import { createImages, type Images } from '../browser/images.js';
import type { RunEvent, World } from '../core/game.js';
import type { Warning } from '../core/parse.js';
import { camelCase } from '../core/settings.js';
import { createSurface } from '../stage/surface.js';
import type { Game } from '../games/game.js';
import type { Controls, View, ViewHost, Translator } from '../stage/view.js';
import type { Configuration } from './configuration.js';
import { Presenter } from './presenter.js';
import type { Session } from './session.js';

export interface ShowHost {
  game: Game;
  configuration: Configuration;
  session: Session;
  layers: HTMLElement;
  board: HTMLElement;
  words(): Translator;
  act(input: object): void;
  warn(warning: Warning): void;
  banner(message: string): void;
  announce(message: string): void;
  /** Something to be drawn has changed. */
  onChange(): void;
}

/** The score flashes no more than three times a second, however fast it rises. */
const FLASH_GAP_TICKS = 24;

export class Show {
  readonly presenter: Presenter;
  readonly audio: GameAudio;
  readonly viewHost: ViewHost;
  reducedMotion = false;
  inView = false;
  /** Rises whenever the pictures or their size may have changed. */
  edition = 0;
  scoreFlashTick = 0;
  readonly #host: ShowHost;
  readonly #images: Images;
  readonly #kept = new Map<unknown, { dispose(): void }>();
  #controls: { world: World; controls: Controls } | undefined;

  constructor(host: ShowHost) {
    const { game, configuration } = host;
    this.#host = host;
    this.#images = createImages(
      () => this.rebuild(),
      (url, problem) => host.warn({ message: `The image ${url} ${problem}; using the default art.`, url }),
      (url) => !!game.textures?.some((name) => configuration.urls(name).includes(url)),
    );
    this.audio = createAudio(
      game.sounds,
      () => configuration.values,
      (url) => host.warn({ message: `The music ${url} could not be played; using the built-in tune.`, url }),
    );
    this.viewHost = this.#lendToViews();
    this.presenter = new Presenter(game, this.viewHost, host.board);
    this.loadImages();
  }

  /** Those of the run on the board. */
  get controls(): Controls {
    const { game, session, configuration, act } = this.#host;
    const { world } = session.run;
    if (this.#controls?.world !== world) {
      const { presenter } = this;
      const controls = game.createControls({
        world,
        look: configuration.values,
        act,
        get view(): View {
          return presenter.viewOf(world);
        },
      });
      this.#controls = { world, controls };
    }
    return this.#controls.controls;
  }

  loadImages(): void {
    this.#images.want(this.#host.configuration.allUrls);
  }

  rebuild(): void {
    this.edition++;
    this.presenter.invalidate();
    this.#host.onChange();
  }

  /** Answers the tick that has just been played. */
  answer(events: readonly RunEvent[]): void {
    const { game, session, announce } = this.#host;
    const { world } = session.run;
    const { text, number } = this.#host.words();
    for (const event of world.viewEvents) this.presenter.viewOf(world).onEvent(event);
    for (const { name, detail } of events) {
      if (name === 'ScoreChanged') {
        if (Math.abs(world.tick - this.scoreFlashTick) >= FLASH_GAP_TICKS) this.scoreFlashTick = world.tick;
      } else if (name === 'PrizeCollected') {
        this.audio.play('prize');
        this.#host.banner(text(camelCase(detail.prize as string)));
      } else if (name === 'GameOver') {
        this.audio.play(world.reason === 'won' && game.sounds.effects.won ? 'won' : 'end', 1);
        const parts = [
          text(headlineOf(world)),
          `${text('score')}: ${number(world.score)}`,
          ...(session.newBest ? [text('newBest')] : []),
          ...(game.trophies?.(world, this.viewHost) ?? []).map((trophy) => trophy.text),
          ...world.prizesTaken.map((prize) => `${text('prizeWon')}: ${text(camelCase(prize))}`),
        ];
        announce(parts.join('. '));
      }
    }
  }

  dispose(): void {
    this.#images.want([]);
    this.audio.dispose();
    this.#kept.forEach((kept) => kept.dispose());
    this.#host.layers.replaceChildren();
  }

  #lendToViews(): ViewHost {
    const { configuration, layers, words, warn, banner, announce } = this.#host;
    const look = configuration.values;
    const show = (): this => this;
    const host: ViewHost = {
      surface: createSurface(layers),
      look,
      warn,
      banner,
      announce,
      get reducedMotion() {
        return show().reducedMotion;
      },
      get inView() {
        return show().inView;
      },
      get hasBrandBackdrop() {
        return !!look.backgroundColor || host.pictures('backgroundImage').length > 0;
      },
      text: (key) => words().text(key),
      number: (value) => words().number(value),
      pictures: (name) => configuration.urls(name).flatMap((url) => this.#images.get(url) ?? []),
      sound: (effect, pitch) => this.audio.play(effect, pitch),
      vibrate: (ms) => look.haptics && this.#host.session.isLive && vibrate(ms),
      redraw: this.#host.onChange,
      keep: (create) => {
        if (!this.#kept.has(create)) this.#kept.set(create, create(host as ViewHost<never>));
        return this.#kept.get(create) as ReturnType<typeof create>;
      },
    };
    return host;
  }
}

/** The key of the string that says how a run ended. */
export const headlineOf = ({ reason }: World): string =>
  reason === 'won' ? 'won' : reason === 'time' ? 'timeUp' : 'gameOver';
