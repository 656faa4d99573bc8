/** A game's view of its element's settings, and the warnings about how they combine. */
import { limitWarnings, reachOf } from '../core/limits.js';
import { splitUrls, type Warning } from '../core/parse.js';
import { prizeConflicts } from '../core/prizes.js';
import { kebabCase, mapValues, type Table, type Values } from '../core/settings.js';
import type { Game } from '../games/game.js';
import type { ElementContext } from './base/context.js';
import { SCREEN_NAMES } from './screen-name.js';
import type { sharedSettings } from './settings.js';

/** Finds items that have an image but never appear. Prizes are checked separately. */
const unusedImages = (values: Values<Table>): Warning[] =>
  Object.keys(values).flatMap((name) => {
    const item = /^(?!prize)(.+)(VisibleProbability|Percent)$/.exec(name)?.[1];
    const attribute = kebabCase(name);
    return item && values[`${item}Image`] && values[name] === 0
      ? { message: `${kebabCase(item)}-image is set but never appears: ${attribute} is 0.`, attribute }
      : [];
  });

const unknownSlots = ({ children }: Element): Warning[] =>
  [...children]
    .filter(({ slot }) => slot && !(SCREEN_NAMES as readonly string[]).includes(slot))
    .map(({ slot }) => ({
      message: `slot="${slot}" is not one of ${SCREEN_NAMES.join(', ')}, and is not shown.`,
      attribute: 'slot',
    }));

export class Configuration {
  readonly values: Values<Table> & Values<typeof sharedSettings>;
  readonly #context: ElementContext;
  readonly #game: Game;
  /** The messages of the last check, which are not repeated. */
  #conflicts: string[] = [];

  constructor(context: ElementContext, game: Game) {
    this.values = context.values as this['values'];
    this.#context = context;
    this.#game = game;
  }

  isGiven(name: string): boolean {
    return this.#context.isGiven(name);
  }

  get ruleValues(): Values<Table> {
    return mapValues(this.#game.rules.settings, (_, name) => this.values[name]!);
  }

  get scoreLimit(): number {
    const { ruleValues } = this;
    this.#game.rules.reconcile?.(ruleValues);
    return reachOf(this.#game.rules, ruleValues).score;
  }

  /** The URLs of one image setting. */
  urls(name: string): string[] {
    const value = this.values[name];
    const kind = this.#context.table[name]?.kind;
    return kind === 'images'
      ? splitUrls(value as string)
      : kind === 'image' && value
        ? [value as string]
        : [];
  }

  get allUrls(): string[] {
    return Object.keys(this.#context.table).flatMap((name) => this.urls(name));
  }

  /** Call once a batch of changes is in, since the order of attributes must not matter. */
  check(): void {
    const { ruleValues } = this;
    // A skin has an image for everything, whichever items this page's rules leave out.
    const values = mapValues(this.#context.values, (value, name) =>
      name.endsWith('Image') && this.#context.isDefaulted(name) ? '' : value,
    );
    const found = [
      ...this.#context.misspellings(),
      ...unknownSlots(this.#context.element),
      ...(this.#game.rules.reconcile?.(ruleValues) ?? []),
      ...prizeConflicts(values),
      ...limitWarnings(this.#game.rules, ruleValues),
      ...unusedImages(values),
      ...(this.#game.warnings?.(values, ruleValues) ?? []),
    ];
    for (const warning of found) if (!this.#conflicts.includes(warning.message)) this.#context.warn(warning);
    this.#conflicts = found.map(({ message }) => message);
  }
}
