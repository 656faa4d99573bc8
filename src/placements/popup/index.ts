/** Importing this registers `<game-popup>`. */
import { define } from '../../element/base/define.js';
import { GamePopup } from './popup.js';

export { GamePopup };

define('game-popup', GamePopup);

declare global {
  interface HTMLElementTagNameMap {
    'game-popup': GamePopup;
  }
}
