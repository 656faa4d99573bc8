/** A game's skin and language file, and the short wait for them before the game first shows. */
import { signalTheme } from '../browser/observers.js';
import type { Scope } from '../browser/scope.js';
import type { Game } from '../games/game.js';
import { CAMPAIGN_TEXT_KEYS } from '../locales/index.js';
import type { ElementContext } from './base/context.js';
import { languageFormat } from './base/language-file.js';
import type { FileTexts } from './base/language.js';
import { SettingFile } from './base/setting-file.js';
import type { PaletteManager } from './palette-manager.js';
import { stringsOf } from './settings.js';
import { skinFormat, type Skin } from './skin.js';

const LONGEST_WAIT_MS = 2000;

export class BrandFiles {
  /** True while the game is hidden, so that its default art and words do not flash. */
  isWaiting = false;
  readonly #context: ElementContext;
  readonly #skin: SettingFile<Skin>;
  readonly #language: SettingFile<FileTexts>;
  #hasWaited = false;

  constructor(game: Game, context: ElementContext, paletteManager: PaletteManager, onChange: () => void) {
    const { table, element } = context;
    const changed = (): void => {
      onChange();
      signalTheme(element);
    };
    const english = stringsOf(game).en;
    const isKnown = (key: string): boolean => Object.hasOwn(english, key) || CAMPAIGN_TEXT_KEYS.includes(key);
    this.#context = context;
    this.#language = new SettingFile(context, 'textsSrc', languageFormat(isKnown, game.rules.tag), changed);
    this.#skin = new SettingFile(context, 'skin', skinFormat(game, table), () => {
      context.setDefaults(this.#skin.content?.settings ?? {});
      paletteManager.setDefaults(this.#skin.content?.variables ?? {});
      changed();
    });
  }

  get isLoading(): boolean {
    return this.#skin.isLoading || this.#language.isLoading;
  }

  /** A skin's texts stand for attributes, so they beat the language file's. */
  get texts(): FileTexts {
    const { lang = '', texts } = this.#language.content ?? {};
    return { lang, texts: { ...texts, ...this.#skin.content?.texts } };
  }

  /** Call after each render on a page. `isShown` tells that it is too late to wait. */
  update(scope: Scope, isShown: boolean): void {
    const { values, element } = this.#context;
    // The skin goes first, since it may name a language file.
    const files = [this.#skin, this.#language];
    for (const file of files) file.update(scope);
    if (isShown || this.#hasWaited || !(values.skin || values.textsSrc)) return;
    this.isWaiting = this.#hasWaited = true;
    element.requestUpdate();
    setTimeout(() => {
      if (!this.isWaiting) return;
      this.isWaiting = false;
      for (const file of files) if (file.isLoading) file.warn('is slow to load, and is used once it arrives');
    }, LONGEST_WAIT_MS);
  }

  /** Call before each frame. It ends the wait once the files and a skin's images are there. */
  holdsFrame(areImagesLoading: boolean): boolean {
    return (this.isWaiting &&= this.isLoading || (!!this.#skin.content && areImagesLoading));
  }
}
