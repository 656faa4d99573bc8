/** What the three elements have in common: settings from a table, warnings, a language and a shadow tree. */
import { createScope, type Scope } from '../browser/scope.js';
import { nearestLanguage, watchLanguage } from '../browser/observers.js';
import { misspelling, parseSetting, type Warning } from '../core/parse.js';
import { camelCase, defaultsOf, kebabCase, type Table, type Values } from '../core/settings.js';
import type { TypedListeners } from '../element/base/element-class.js';
import { createLanguage, type Language } from '../element/base/language.js';
import { BaseElement, createShadow, type Shadow } from '../element/shadow.js';
import { announce, type EventMapOf } from './events.js';

/** What an element lends to the code that runs it. */
export interface Part<T extends Table> {
  element: HTMLElement;
  values: Values<T>;
  shadow: Shadow;
  /** Whether the page gave this setting a value that could not be used as it was. */
  isFaulty(name: keyof T): boolean;
  /** Says each message once. */
  warn(warning: Warning): void;
  /** The language at `place`, by default the element itself. */
  language(place?: Element): Language;
}

export interface Behaviour {
  template(): unknown;
  rendered?(): void;
  /** The element is on a page, and that page's markup is all there. */
  connect(scope: Scope): void;
  /** A setting changed. */
  changed?(): void;
}

interface Design<T extends Table> {
  table: T;
  strings: Parameters<typeof createLanguage>[1];
  styles: string;
  slotAssignment?: SlotAssignmentMode;
  create(part: Part<T>): Behaviour;
}

export type PartClass<T extends Table, Events> = new () => TypedListeners<EventMapOf<Events>> &
  HTMLElement &
  Values<T>;

export function partElement<T extends Table, Events>(design: Design<T>): PartClass<T, Events> {
  const { table } = design;

  class Configured extends BaseElement {
    static observedAttributes = Object.keys(table).map(kebabCase);

    readonly #values: Values<Table> = defaultsOf(table);
    readonly #faults = new Map<keyof T, Warning | undefined>();
    readonly #said = new Set<string>();
    readonly #shadow: Shadow;
    readonly #behaviour: Behaviour;
    #scope: Scope | undefined;
    #isLive = false;

    static {
      for (const name of Object.keys(table)) {
        Object.defineProperty(this.prototype, name, {
          get(this: Configured) {
            return #values in this ? this.#values[name] : undefined;
          },
          set(this: Configured, raw: unknown) {
            this.#set(name, raw);
          },
        });
      }
    }

    constructor() {
      super();
      this.#shadow = createShadow(
        this,
        design.styles,
        () => this.#behaviour.template(),
        () => this.#rendered(),
        design.slotAssignment,
      );
      this.#behaviour = design.create({
        element: this,
        values: this.#values as Values<T>,
        shadow: this.#shadow,
        isFaulty: (name) => !!this.#faults.get(name),
        warn: (warning) => this.#warn(warning),
        language: (place = this) => createLanguage(nearestLanguage(place), design.strings, this.#values),
      });
    }

    attributeChangedCallback(attribute: string, _before: string | null, value: string | null): void {
      this.#set(camelCase(attribute), value);
    }

    connectedCallback(): void {
      // Properties that a framework set before the upgrade hide the accessors.
      const own = this as unknown as Record<string, unknown>;
      for (const name of Object.keys(table).filter((name) => Object.hasOwn(own, name))) {
        const value = own[name];
        delete own[name];
        own[name] = value;
      }
      const scope = (this.#scope = createScope(this));
      const goLive = (): void => {
        if (scope !== this.#scope) return;
        this.#isLive = true;
        watchLanguage(scope, this, this.#shadow.update);
        this.#behaviour.connect(scope);
        this.#shadow.update();
      };
      // Children are slotted by hand, and while the page is still being parsed too.
      const children = new scope.window.MutationObserver(this.#shadow.update);
      children.observe(this, { childList: true });
      scope.onClose(() => children.disconnect());
      if (this.ownerDocument.readyState === 'loading')
        scope.listen(this.ownerDocument, 'DOMContentLoaded', goLive);
      else queueMicrotask(goLive);
      this.#shadow.update();
    }

    disconnectedCallback(): void {
      this.#scope?.close();
      this.#scope = undefined;
      this.#isLive = false;
    }

    #set(name: string, raw: unknown): void {
      const { value, warning } = parseSetting(name, table[name]!, raw);
      const isSame = value === this.#values[name];
      this.#values[name] = value;
      this.#faults.set(name, warning);
      if (!isSame && this.#isLive) this.#behaviour.changed?.();
      this.#shadow.update();
    }

    #rendered(): void {
      this.#behaviour.rendered?.();
      if (!this.#isLive) return;
      const slips = this.getAttributeNames().map((name) => misspelling(name, table));
      for (const warning of [...this.#faults.values(), ...slips]) if (warning) this.#warn(warning);
    }

    #warn(warning: Warning): void {
      if (!this.#isLive || this.#said.has(warning.message)) return;
      this.#said.add(warning.message);
      console.warn(`<${this.localName}> ${warning.message}`);
      announce(this, 'GameWarning', warning);
    }
  }
  return Configured as unknown as PartClass<T, Events>;
}
