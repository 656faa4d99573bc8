import { html } from 'lit';
import { elementWithSettings } from '../../element/base/element-class.js';
import { kioskSettings } from './settings.js';

/** Wraps a campaign on a shared tablet, where each visitor is a new player. */
export class GameKiosk extends elementWithSettings<typeof kioskSettings, object>(kioskSettings) {
  protected override render(): unknown {
    return html`<slot></slot>`;
  }
}
