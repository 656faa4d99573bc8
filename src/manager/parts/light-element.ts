import { LitElement } from 'lit';

/** Renders without a shadow root, so that the page's stylesheet and id references apply. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
