/** Makes an element class from a settings table, with its properties and events typed. */
import { guardGestures } from '../../browser/gesture-guard.js';
import type { Table, Values } from '../../core/settings.js';
import { BaseElement, contextOf } from './base-element.js';

/** `Events` maps each event's name to its event object. */
export interface TypedListeners<Events> {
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

/** The static members of a class, such as `styles`, without its constructor. */
export type Statics<Class> = Omit<Class, 'prototype'>;

export type ElementClass<T extends Table, Events> = Statics<typeof BaseElement> &
  (new () => TypedListeners<Events> & BaseElement & Values<T>);

/**
 * The class that an element other than a game extends. Give the subclass `static styles` and `render()`, and
 * set `contextOf(this).hooks` in its constructor. It renders again when its children change.
 */
export function elementWithSettings<T extends Table, Events>(table: T): ElementClass<T, Events> {
  class WithSettings extends BaseElement {
    static {
      this.defineSettings(table);
    }

    override connectedCallback(): void {
      super.connectedCallback();
      const { scope, root } = contextOf(this);
      if (!scope) return;
      guardGestures(scope, root);
      const observer = new scope.window.MutationObserver(() => this.requestUpdate());
      observer.observe(this, { childList: true });
      scope.onClose(() => observer.disconnect());
    }

    protected override update(changed: Map<PropertyKey, unknown>): void {
      const context = contextOf(this);
      if (context.isLive) context.misspellings().forEach((warning) => context.warnOnce(warning));
      for (const attribute of ['skin', 'texts-src']) {
        if (this.hasAttribute(attribute))
          context.warnOnce({ message: `${attribute} belongs on the game, and is ignored here.`, attribute });
      }
      super.update(changed);
    }
  }
  return WithSettings as unknown as ElementClass<T, Events>;
}
