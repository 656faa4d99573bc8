import { html, type TemplateResult } from 'lit';

/** A row of buttons of which one is chosen. */
export const tabs = <Name extends string>(
  label: string,
  names: readonly Name[],
  chosen: Name,
  choose: (name: Name) => void,
): TemplateResult =>
  html`<div class="tabs" role="group" aria-label=${label}>
    ${names.map(
      (name) =>
        html`<button aria-pressed=${name === chosen} @click=${(): void => choose(name)}>${name}</button>`,
    )}
  </div>`;
