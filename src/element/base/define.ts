import './load-lit.js';

/** Registers a tag. The first definition stands, whether it is ours or the page's own. */
export function define(tag: string, element: CustomElementConstructor): void {
  // On a server Lit supplies a stand-in registry, but there is nothing to draw on.
  if (typeof HTMLElement === 'undefined') return;
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
