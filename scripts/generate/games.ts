/** Gathers what is public about a game, from where each fact is written. */
import { openRun } from '../../src/core/run.js';
import { camelCase, capitalize, defaultsOf, kebabCase, type Table } from '../../src/core/settings.js';
import { createLanguage, textSettingName } from '../../src/element/base/language.js';
import { stringsOf, tableOf } from '../../src/element/settings.js';
import { catalogue } from '../../src/games/catalogue.js';
import type { Game } from '../../src/games/game.js';
import { eventsOf, type EventFacts } from './events.js';
import type { Described } from './styling.js';

export interface ElementFacts {
  tag: string;
  className: string;
  table: Table;
  /** The English of each `text-*` setting, by property name. */
  english: Record<string, string>;
  events: EventFacts[];
}

export interface GameFacts extends ElementFacts {
  game: Game;
  /** The parts of its own gauges. */
  gauges: Described;
}

export const TAGS: string[] = catalogue.map(({ rules }) => rules.tag);

export const englishOf = (strings: Parameters<typeof createLanguage>[1]): Record<string, string> =>
  Object.fromEntries(Object.entries(strings.en).map(([key, english]) => [textSettingName(key), english]));

function gaugesOf(game: Game): Described {
  const words = createLanguage('en', stringsOf(game), {});
  const { world } = openRun(game.rules, 'reference', defaultsOf(game.rules.settings));
  const names = (game.gauges?.(world, words) ?? []).map(({ name }) => name);
  // Any game shows a clock once `max-seconds` is set.
  return Object.fromEntries(
    [...names, 'time'].map((name) => [kebabCase(name), `The HUD's “${words.text(name)}” gauge.`]),
  );
}

export async function loadGame(tag: string): Promise<GameFacts> {
  const { game } = (await import(`../../src/games/${tag}/game.js`)) as { game: Game };
  return {
    tag,
    className: capitalize(camelCase(tag)),
    game,
    table: tableOf(game),
    english: englishOf(stringsOf(game)),
    events: eventsOf(tag),
    gauges: gaugesOf(game),
  };
}
