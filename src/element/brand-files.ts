/** Loads a game's skin and language file, and has the game wait a moment for them before it first shows. */
import { fetchJson, type JsonFile } from '../browser/json-file.js';
import { signalTheme } from '../browser/observers.js';
import { attempt, type Scope } from '../browser/scope.js';
import { isRecord } from '../core/math.js';
import { kebabCase } from '../core/settings.js';
import type { Game } from '../games/game.js';
import type { ElementContext } from './base/context.js';
import type { FileTexts } from './base/language.js';
import type { PaletteManager } from './palette-manager.js';
import { readBrandFile, type BrandFile } from './read-brand-file.js';

const LONGEST_WAIT_MS = 2000;
const NAMES_SHOWN = 5;
const LONGEST_LIST = 200;
const REQUEST_SIGNAL = 'arcade-elements:json';

/** What a game has for one of the two settings. */
interface Source {
  name: 'skin' | 'textsSrc';
  /** The setting as last seen: a URL, an object, or empty. */
  value: unknown;
  url?: string;
  request?: Promise<JsonFile>;
  isLoading?: boolean;
  /** While another file loads, the last one stays. */
  content?: BrandFile;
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
    return { lang: language?.lang ?? '', texts: { ...language?.texts, ...skin?.texts } };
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
    const { baseURI, ownerDocument } = this.#context.element;
    const { value } = source;
    source.url = source.request = undefined;
    if (!value || typeof value !== 'string') return this.#apply(source, { json: value || {}, base: baseURI });

    source.url = attempt(() => new URL(value, baseURI).href) ?? value;
    const detail: Pick<Source, 'url' | 'request'> = { url: source.url };
    ownerDocument.dispatchEvent(new CustomEvent(REQUEST_SIGNAL, { detail }));
    const request = (source.request = detail.request ?? fetchJson(source.url));
    source.isLoading = true;
    void request.then((file) => request === source.request && this.#apply(source, file));
  }

  #apply(source: Source, { json, base, problem }: JsonFile): void {
    const context = this.#context;
    const { name, url } = source;
    const isReadable = isRecord(json) && (json.version ?? 1) === 1;
    const content = readBrandFile(isReadable ? json : {}, base!, name === 'skin', this.#game, context.table);
    const { ignored } = content;
    source.content = content;
    source.isLoading = false;
    if (!isReadable || ignored.length) {
      const attribute = kebabCase(name);
      const names = ignored.slice(0, NAMES_SHOWN).join(', ').slice(0, LONGEST_LIST);
      const fault = isReadable
        ? `has entries that it cannot use (${ignored.length}), which are ignored: ${names}`
        : `${problem ?? 'is not an object of version 1'}, and is ignored`;
      // A framework may hand over an equal object at each render.
      context.warnOnce({ message: `${attribute} ${url ?? 'object'} ${fault}.`, attribute, url });
    }
    if (name === 'skin') {
      context.setDefaults(content.settings);
      this.#paletteManager.setDefaults(content.variables);
    }
    this.#onChange();
    signalTheme(context.element);
  }
}
