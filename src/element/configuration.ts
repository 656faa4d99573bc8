/** One element's settings as parsed, and the warnings that they have earned. */
import { isColor } from '../browser/color.js';
import type { Rules } from '../core/game.js';
import { misspelling, parseSetting, splitUrls, type Warning } from '../core/parse.js';
import { prizeConflicts } from '../core/prizes.js';
import { defaultsOf, kebabCase, mapValues, type Table, type Values } from '../core/settings.js';
import { SCREEN_NAMES } from './screen-name.js';
import type { sharedSettings } from './settings.js';

/** An item with an image of its own that never appears. Prizes have a warning of their own. */
const unseenImages = (values: Values<Table>): Warning[] =>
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

/** The page's and its framework's own, which need no comparing with every setting. */
const ORDINARY_ATTRIBUTE = /^(data-|aria-|on|_|ng-|(id|class|style)$)/;

export class Configuration {
  readonly values: Values<Table> & Values<typeof sharedSettings>;
  readonly #table: Table;
  readonly #rules: Rules;
  readonly #warn: (warning: Warning) => void;
  readonly #given = new Set<string>();
  /** By setting, so that a framework that sets the same bad value at each render is told once. */
  readonly #lastWarning = new Map<string, string | undefined>();
  #conflicts: string[] = [];

  constructor(table: Table, rules: Rules, warn: (warning: Warning) => void) {
    this.values = defaultsOf(table) as this['values'];
    this.#table = table;
    this.#rules = rules;
    this.#warn = warn;
  }

  /** Returns whether anything changed. */
  set(name: string, raw: unknown): boolean {
    const { value, warning } = parseSetting(name, this.#table[name]!, raw, isColor);
    if (warning && warning.message !== this.#lastWarning.get(name)) this.#warn(warning);
    this.#lastWarning.set(name, warning?.message);

    const isGiven = (raw ?? '') !== '';
    const changed = value !== this.values[name] || isGiven !== this.isGiven(name);
    this.#given[isGiven ? 'add' : 'delete'](name);
    this.values[name] = value;
    return changed;
  }

  isGiven(name: string): boolean {
    return this.#given.has(name);
  }

  get ruleValues(): Values<Table> {
    return mapValues(this.#rules.settings, (_, name) => this.values[name]!);
  }

  /** The URLs of one image setting. */
  urls(name: string): string[] {
    const value = this.values[name];
    const kind = this.#table[name]?.kind;
    return kind === 'images'
      ? splitUrls(value as string)
      : kind === 'image' && value
        ? [value as string]
        : [];
  }

  get allUrls(): string[] {
    return Object.keys(this.#table).flatMap((name) => this.urls(name));
  }

  /** Call once a batch of changes is in, since the order of attributes must not matter. */
  check(element: Element): void {
    const found = [
      ...element
        .getAttributeNames()
        .flatMap((name) => (!ORDINARY_ATTRIBUTE.test(name) && misspelling(name, this.#table)) || []),
      ...unknownSlots(element),
      ...(this.#rules.reconcile?.(this.ruleValues) ?? []),
      ...prizeConflicts(this.values),
      ...unseenImages(this.values),
    ];
    for (const warning of found) if (!this.#conflicts.includes(warning.message)) this.#warn(warning);
    this.#conflicts = found.map(({ message }) => message);
  }
}
