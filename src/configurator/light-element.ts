import { LitElement } from 'lit';

/** Renders without a shadow root, so that the site's styles and id references apply. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
