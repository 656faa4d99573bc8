/** Makes a game's element class from its settings table, and registers it. */
import type { Table, Values } from '../core/settings.js';
import type { Game } from '../games/game.js';
import type { Strings } from '../locales/strings.js';
import type { Statics, TypedListeners } from './base/element-class.js';
import type { GameEventMap } from './events.js';
import { GameElement } from './game-element.js';
import type { TextSettings } from './base/language.js';
import { tableOf, type sharedSettings } from './settings.js';
import type { HudOptions } from './templates/model.js';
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

export type GameClass<Types extends GameTypes> = Statics<typeof GameElement> &
  (new () => TypedListeners<GameEventMap<Types['events']>> &
    GameElement<Types['board'], Types['input']> &
    SettingsOf<Types>);

export function gameElement<Types extends GameTypes>(
  game: Pick<Game, 'rules' | 'look' | 'strings'>,
  hud: HudOptions = {},
): GameClass<Types> {
  class Configured extends GameElement {
    static override styles = [GameElement.styles, hud.pad?.styles ?? [], hud.gauge?.styles ?? []];

    static {
      this.defineSettings(tableOf(game));
    }

    constructor() {
      super({ ...(game as Game), ...hud });
    }
  }
  return Configured as unknown as GameClass<Types>;
}

export { define } from './base/define.js';
