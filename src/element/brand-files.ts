/** Loads a game's skin and language file, and has the game wait a moment for them before it first shows. */
import { signalTheme } from '../browser/observers.js';
import { attempt, type Scope } from '../browser/scope.js';
import { kebabCase } from '../core/settings.js';
import type { Game } from '../games/game.js';
import type { ElementContext } from './base/context.js';
import type { FileTexts } from './base/language.js';
import type { JsonFile } from './extras/json-file.js';
import { loadExtras, type Extras } from './load-extras.js';
import type { PaletteManager } from './palette-manager.js';

const LONGEST_WAIT_MS = 2000;
const REQUEST_SIGNAL = 'arcade-elements:json';

type Content = Partial<ReturnType<Extras['readBrandSource']>>;

/** What a game has for one of the two settings. */
interface Source {
  name: 'skin' | 'textsSrc';
  /** The setting as last seen: a URL, an object, or empty. */
  value: unknown;
  url?: string;
  request?: Promise<JsonFile>;
  isLoading?: boolean;
  /** While another file loads, the last one stays. */
  content?: Content;
}

/** The file and the code that reads it are fetched side by side. */
async function fetchJson(url: string): Promise<JsonFile> {
  // `attempt` keeps a failure from being reported as unhandled while that code is on its way.
  const response = attempt(() => fetch(url))!;
  return (await loadExtras()).readJson(response);
}

export class BrandFiles {
  /** True while the game is hidden, so that its default art and words do not flash. Unset before that. */
  isWaiting: boolean | undefined;
  readonly #game: Game;
  readonly #context: ElementContext;
  readonly #paletteManager: PaletteManager;
  readonly #onChange: () => void;
  /** The skin goes first, since it may name a language file. */
  readonly #sources: [Source, Source] = [
    { name: 'skin', value: '' },
    { name: 'textsSrc', value: '' },
  ];

  constructor(game: Game, context: ElementContext, paletteManager: PaletteManager, onChange: () => void) {
    this.#game = game;
    this.#context = context;
    this.#paletteManager = paletteManager;
    this.#onChange = onChange;
  }

  get isLoading(): boolean {
    return this.#sources.some(({ isLoading }) => isLoading);
  }

  /** A skin's texts stand for attributes, so they beat the language file's. */
  get texts(): FileTexts {
    const [skin, language] = this.#sources.map(({ content }) => content);
    // Its line on how to play holds on every device, unless it has one for desktops too.
    const howToDesktop = skin?.texts?.howTo;
    const texts = { ...language?.texts, ...(howToDesktop && { howToDesktop }), ...skin?.texts };
    return { lang: language?.lang ?? '', texts };
  }

  /** Shares its requests with the page's other games. An event reaches other scripts too, with no global. */
  connect(scope: Scope): void {
    scope.listen(this.#context.element.ownerDocument, REQUEST_SIGNAL, (event) => {
      const asked = (event as CustomEvent<Pick<Source, 'url' | 'request'>>).detail;
      asked.request ??= this.#sources.find(({ url }) => url === asked.url)?.request;
    });
  }

  /** Call after each render on a page. */
  update(): void {
    for (const source of this.#sources) {
      const value = this.#context.values[source.name];
      if (value === source.value) continue;
      source.value = value;
      this.#load(source);
      if (this.isWaiting !== undefined) continue;
      this.isWaiting = true;
      this.#onChange();
      setTimeout(() => (this.isWaiting = false), LONGEST_WAIT_MS);
    }
  }

  /** Call before each frame. It ends the wait once the files and the images are there. */
  holdsFrame(areImagesLoading: boolean): boolean {
    return (this.isWaiting = !!this.isWaiting && (this.isLoading || areImagesLoading));
  }

  #load(source: Source): void {
    const { element, table } = this.#context;
    const { value } = source;
    const attribute = kebabCase(source.name);
    source.url = source.request = undefined;
    if (!value) return this.#apply(source);

    let request: Promise<JsonFile> | undefined;
    if (typeof value === 'string') {
      source.url = attempt(() => new URL(value, element.baseURI).href) ?? value;
      const detail: Pick<Source, 'url' | 'request'> = { url: source.url };
      element.ownerDocument.dispatchEvent(new CustomEvent(REQUEST_SIGNAL, { detail }));
      request = detail.request ?? fetchJson(source.url);
    }
    source.request = request ??= Promise.resolve({ json: value, base: element.baseURI });
    source.isLoading = true;
    const { url } = source;
    void Promise.all([loadExtras(), request])
      .then(
        ([extras, file]) => extras.readBrandSource(file, attribute, url, this.#game, table),
        () => ({
          warning: {
            message: `arcade-extras.js did not arrive, so ${attribute} is ignored.`,
            attribute,
            url,
          },
        }),
      )
      .then((content) => request === source.request && this.#apply(source, content));
  }

  #apply(source: Source, content: Content = {}): void {
    const context = this.#context;
    source.content = content;
    source.isLoading = false;
    // A framework may hand over an equal object at each render.
    if (content.warning) context.warnOnce(content.warning);
    if (source.name === 'skin') {
      context.setDefaults(content.settings ?? {});
      this.#paletteManager.setDefaults(content.variables ?? {});
    }
    this.#onChange();
    signalTheme(context.element);
  }
}
