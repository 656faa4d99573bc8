/** Makes a game's element class from its settings table, and registers it. */
import { kebabCase, type Table, type Values } from '../core/settings.js';
import type { Game } from '../games/game.js';
import type { Strings } from '../locales/strings.js';
import type { GameEventMap } from './events.js';
import { GameElement, shellOf } from './game-element.js';
import type { TextSettings } from './language.js';
import { tableOf, type sharedSettings } from './settings.js';
import type { sharedStrings } from '../locales/index.js';

/** The types that make one game's element differ from another's. */
export interface GameTypes {
  settings: Table;
  strings: Strings;
  board: object;
  input: object;
  /** What each of its own events adds to `detail`. */
  events: object;
}

export type SettingsOf<Types extends GameTypes> = Values<
  Types['settings'] & typeof sharedSettings & TextSettings<Types['strings'] & typeof sharedStrings>
>;

export interface GameListeners<Events> {
  addEventListener<Name extends keyof Events>(
    type: Name,
    listener: (event: Events[Name]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof Events>(
    type: Name,
    listener: (event: Events[Name]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
}

export type GameClass<Types extends GameTypes> = new () => GameListeners<GameEventMap<Types['events']>> &
  GameElement<Types['board'], Types['input']> &
  SettingsOf<Types>;

export function gameElement<Types extends GameTypes>(
  game: Pick<Game, 'rules' | 'look' | 'strings'>,
): GameClass<Types> {
  const table = tableOf(game);
  class Configured extends GameElement {
    static observedAttributes = Object.keys(table).map(kebabCase);

    constructor() {
      super(game as Game, table);
    }
  }
  for (const name of Object.keys(table)) {
    Object.defineProperty(Configured.prototype, name, {
      configurable: true,
      get(this: Element) {
        return shellOf(this)?.configuration.values[name];
      },
      set(this: Element, value: unknown) {
        shellOf(this).set(name, value);
      },
    });
  }
  return Configured as unknown as GameClass<Types>;
}

export { define } from './shadow.js';
