/** Importing this registers `<game-kiosk>`. */
import { define } from '../../element/base/define.js';
import { GameKiosk } from './kiosk.js';

export { GameKiosk };

define('game-kiosk', GameKiosk);

declare global {
  interface HTMLElementTagNameMap {
    'game-kiosk': GameKiosk;
  }
}
