import { LitElement } from 'lit';

/** Renders into the page, so that the site's styles and its links to ids apply. */
export class LightElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
