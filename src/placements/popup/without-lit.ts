/**
 * Stands in for `lit` in popup.js, which every page of a site loads. The pop-up has no template and no Lit property,
 * so of LitElement it needs only this: styles, and one update after any number of changes.
 */

export const css = ([cssText]: TemplateStringsArray): { cssText?: string } => ({ cssText });

export class LitElement extends HTMLElement {
  static styles: unknown;
  static shadowRootOptions: ShadowRootInit = { mode: 'open' };

  static get observedAttributes(): string[] {
    return [];
  }

  static get elementStyles(): unknown[] {
    return [this.styles];
  }

  isUpdatePending = false;
  hasUpdated = false;
  updateComplete: Promise<unknown> = Promise.resolve();

  requestUpdate(): void {
    if (this.isUpdatePending) return;
    this.isUpdatePending = true;
    this.updateComplete = Promise.resolve().then(() => this.performUpdate());
  }

  protected performUpdate(): void {
    this.update();
    this.isUpdatePending = false;
    this.hasUpdated = true;
  }

  // The subclasses call these.
  protected update(): void {}
  connectedCallback(): void {}
  disconnectedCallback(): void {}
}
