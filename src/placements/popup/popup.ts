import { html } from 'lit';
import { elementWithSettings } from '../../element/base/element-class.js';
import { popupSettings } from './settings.js';

/** Shows a game or a campaign in a modal dialog, and fetches it only then. */
export class GamePopup extends elementWithSettings<typeof popupSettings, object>(popupSettings) {
  protected override render(): unknown {
    return html`<slot></slot>`;
  }
}
