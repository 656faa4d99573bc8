/** The `LitElement` that every element of the kit extends. */
import './load-lit.js';
import { LitElement } from 'lit';
import { parseBasicSetting } from '../../core/parse.js';
import { camelCase, kebabCase, type Table } from '../../core/settings.js';
import { ElementContext, type SettingParser } from './context.js';
import { adoptStyles } from './styles.js';

const contexts = new WeakMap<Element, ElementContext>();

/** The context is not a member, so that it is not public and takes no name from a page's subclass. */
export const contextOf = <T extends Table = Table>(element: BaseElement): ElementContext<T> =>
  contexts.get(element) as ElementContext<T>;

export class BaseElement extends LitElement {
  protected static settingsTable: Table = {};
  protected static parseSetting: SettingParser = parseBasicSetting;

  /**
   * Gives the class a reactive property and an attribute for each setting. They are not in Lit's `static
   * properties`, which would hide a value set before the upgrade until the first render, and then let it
   * overwrite a newer one.
   */
  protected static defineSettings(table: Table): void {
    this.settingsTable = table;
    for (const name of Object.keys(table)) {
      Object.defineProperty(this.prototype, name, {
        configurable: true,
        get(this: BaseElement) {
          // Developer tools also read getters on the prototype, which has no context.
          return contexts.get(this)?.values[name];
        },
        set(this: BaseElement, value: unknown) {
          contextOf(this).set(name, value);
        },
      });
    }
  }

  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...Object.keys(this.settingsTable).map(kebabCase)];
  }

  readonly #context: ElementContext;
  /** Attributes whose first reading must not undo a property that was set before the upgrade. */
  readonly #overridden = new Set<string>();

  constructor() {
    super();
    const { settingsTable, parseSetting, shadowRootOptions } = this.constructor as typeof BaseElement;
    this.#context = new ElementContext(
      this,
      this.attachShadow(shadowRootOptions),
      settingsTable,
      parseSetting,
    );
    contexts.set(this, this.#context);

    const own = this as unknown as Record<string, unknown>;
    for (const name of Object.keys(settingsTable)) {
      // A property that was set before the upgrade hides the accessor.
      if (Object.hasOwn(own, name)) {
        const value = own[name];
        delete own[name];
        this.#context.set(name, value);
        if (this.hasAttribute(kebabCase(name))) this.#overridden.add(name);
      }
      // As with Lit's own properties, the first update lists those that have only their default.
      this.requestUpdate(name, undefined);
    }
  }

  override attributeChangedCallback(attribute: string, before: string | null, value: string | null): void {
    const name = camelCase(attribute);
    if (!Object.hasOwn(this.#context.table, name)) super.attributeChangedCallback(attribute, before, value);
    else if (!this.#overridden.delete(name)) this.#context.set(name, value);
  }

  override connectedCallback(): void {
    // A document without a window, such as a parser's, shows nothing and cannot have style sheets.
    if (this.isConnected && this.ownerDocument.defaultView) {
      adoptStyles(this.#context.root, (this.constructor as typeof BaseElement).elementStyles);
      this.#context.connect();
    }
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    this.#context.disconnect();
    super.disconnectedCallback();
  }

  /** Without Lit's adopting of styles, which throws in any document but the script's own. */
  protected override createRenderRoot(): ShadowRoot {
    return this.#context.root;
  }

  /** The hook runs once Lit's update is over, so it may render again at once, as `focus()` does. */
  protected override performUpdate(): void {
    if (!this.isUpdatePending) return;
    super.performUpdate();
    const context = this.#context;
    if (!context.scope || !this.hasUpdated) return;
    context.markLanguages();
    context.hooks.rendered?.(context.scope);
    context.reportWarnings();
  }
}
