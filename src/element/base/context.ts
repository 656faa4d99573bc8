/** What the base class keeps for each element: its settings, warnings, language and connection. */
import type { LitElement } from 'lit';
import { createScope, type Scope } from '../../browser/scope.js';
import { nearestLanguage, watchLanguage } from '../../browser/observers.js';
import { misspelling, type Parsed, type Warning } from '../../core/parse.js';
import { defaultsOf, type Setting, type Table, type Values } from '../../core/settings.js';
import type { Strings } from '../../locales/strings.js';
import { createLanguage, type FileTexts, type Language } from './language.js';

/** How an element's own code follows it. A page's subclass cannot override these by accident, as it can `updated()`. */
export interface ElementHooks {
  /** Once for each connection, when the page's markup is all there. The scope closes as the element leaves. */
  connected?(scope: Scope): void;
  /** After each render on a page. It may come before `connected`. */
  rendered?(scope: Scope): void;
  /** Called from the setter, on or off the page. */
  settingChanged?(name: string): void;
  /** A `lang` attribute changed somewhere on the page. */
  languageChanged?(): void;
  /** Warnings wait while this is false. By default they wait for `connected`. */
  canWarn?(): boolean;
  /** Replaces the default, which logs the warning and fires `GameWarning`. */
  reportWarning?(warning: Warning): void;
}

export type SettingParser = (name: string, setting: Setting, raw: unknown) => Parsed;

/** Attributes of the page and its framework, which are never a misspelt setting. */
const ORDINARY_ATTRIBUTE = /^(data-|aria-|on|_|ng-|(id|class|style)$)/;

export class ElementContext<T extends Table = Table> {
  readonly element: LitElement;
  readonly root: ShadowRoot;
  readonly table: T;
  /** The settings as parsed. The object stays the same and its values change. */
  readonly values: Values<T>;
  hooks: ElementHooks = {};
  /** Set while the element is on a page. */
  scope: Scope | undefined;
  /** True from the `connected` hook until the element leaves the page. */
  isLive = false;
  readonly #parse: SettingParser;
  readonly #given = new Set<string>();
  /** What the page last set, and what applies where that is nothing. */
  readonly #pageValues = new Map<string, unknown>();
  #defaults: Record<string, unknown> = {};
  /** The warning about each setting's current value, if it has one. */
  readonly #faults = new Map<string, string | undefined>();
  readonly #pendingWarnings: Warning[] = [];
  readonly #warnedOnce = new Set<string>();
  #language: Language | undefined;
  #hasMarks = false;

  constructor(element: LitElement, root: ShadowRoot, table: T, parse: SettingParser) {
    this.#parse = parse;
    this.element = element;
    this.root = root;
    this.table = table;
    this.values = defaultsOf(table);
  }

  /** Parses and stores a setting, given as an attribute's text or as any value. */
  set(name: string, pageValue: unknown): void {
    this.#pageValues.set(name, pageValue);
    // An empty attribute switches a flag on, and leaves any other setting unset.
    const isUnset = pageValue === '' && this.table[name]!.kind !== 'flag';
    const raw = (isUnset ? undefined : pageValue) ?? this.#defaults[name] ?? pageValue;
    const values: Values<Table> = this.values;
    const { value, warning } = this.#parse(name, this.table[name]!, raw);
    // A framework may set the same bad value at each render.
    if (warning && warning.message !== this.#faults.get(name)) this.warn(warning);
    this.#faults.set(name, warning?.message);

    const oldValue = values[name];
    const isGiven = (raw ?? '') !== '';
    if (value === oldValue && isGiven === this.isGiven(name)) return;
    if (isGiven) this.#given.add(name);
    else this.#given.delete(name);
    values[name] = value;
    this.element.requestUpdate(name, oldValue);
    this.hooks.settingChanged?.(name);
  }

  /** Values by property name, which the page's own beat. They replace the last ones, and count as given. */
  setDefaults(defaults: Record<string, unknown>): void {
    const names = Object.keys({ ...this.#defaults, ...defaults });
    this.#defaults = defaults;
    for (const name of names) this.set(name, this.#pageValues.get(name));
  }

  /** Whether the page gave this setting a value, even one equal to its default. */
  isGiven(name: string): boolean {
    return this.#given.has(name);
  }

  /** Whether this setting's value is from `setDefaults`. */
  isDefaulted(name: string): boolean {
    return this.values[name] === this.#defaults[name];
  }

  /** Whether the page gave this setting a value that could not be used as it was. */
  isFaulty(name: string): boolean {
    return !!this.#faults.get(name);
  }

  /** A warning for each attribute that is close to the name of a setting. */
  misspellings(): Warning[] {
    return this.element
      .getAttributeNames()
      .flatMap((name) => (!ORDINARY_ATTRIBUTE.test(name) && misspelling(name, this.table)) || []);
  }

  /** The language at `place`. The element's `text-*` settings beat the files of `place`, and those the built-in strings. */
  language(
    strings: Strings,
    place: Element & { fileTexts?: FileTexts } = this.element,
    aliases?: Record<string, string>,
  ): Language {
    const tag = nearestLanguage(place);
    return (this.#language = createLanguage(tag, strings, this.values, place.fileTexts, aliases));
  }

  /** Call after a render. A text in another language than the rest gets its own `lang`, for screen readers. */
  markLanguages(): void {
    const exceptions = this.#language?.exceptions;
    this.#hasMarks ||= !!exceptions?.size;
    if (!this.#hasMarks) return;
    for (const element of this.root.querySelectorAll('h2,h3,p,small,span,th,a,button,input')) {
      const tag = exceptions!.get(element.getAttribute('aria-label') ?? element.textContent);
      if (!tag) element.removeAttribute('lang');
      else element.setAttribute('lang', tag);
    }
  }

  /** Reported after a render, so that a listener added right after the tag hears it. */
  warn(warning: Warning): void {
    this.#pendingWarnings.push(warning);
    this.element.requestUpdate();
  }

  /** For checks that run at every render. */
  warnOnce(warning: Warning): void {
    if (this.#warnedOnce.has(warning.message)) return;
    this.#warnedOnce.add(warning.message);
    this.warn(warning);
  }

  /** Reports the warnings that are waiting, if the element is ready for that. */
  reportWarnings(): void {
    const { element, hooks } = this;
    if (!(hooks.canWarn?.() ?? this.isLive)) return;
    for (const warning of this.#pendingWarnings.splice(0)) {
      if (hooks.reportWarning) hooks.reportWarning(warning);
      else {
        console.warn(`<${element.localName}> ${warning.message}`);
        element.dispatchEvent(
          new CustomEvent('GameWarning', { detail: warning, bubbles: true, composed: true }),
        );
      }
    }
  }

  /** Called by the base class. */
  connect(): void {
    const { element } = this;
    const scope = (this.scope = createScope(element));
    watchLanguage(scope, element, () => {
      this.hooks.languageChanged?.();
      element.requestUpdate();
    });
    const goLive = (): void => {
      if (scope !== this.scope) return;
      this.isLive = true;
      this.hooks.connected?.(scope);
      element.requestUpdate();
    };
    if (element.ownerDocument.readyState === 'loading')
      scope.listen(element.ownerDocument, 'DOMContentLoaded', goLive);
    else queueMicrotask(goLive);
  }

  /** Called by the base class. */
  disconnect(): void {
    const { scope } = this;
    this.scope = undefined;
    this.isLive = false;
    scope?.close();
  }
}
