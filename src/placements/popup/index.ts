/** Importing this registers `<game-popup>`, and starts the loader. */
import { define } from '../../element/base/define.js';
import { startLoader } from '../loader/loader.js';
import { MODULES } from '../loader/modules.js';
import { GamePopup } from './popup.js';

export { GamePopup };

// First, or the loader would go and fetch this tag too.
define('game-popup', GamePopup);
startLoader({ fetchScript: (name) => MODULES[name]!() });

declare global {
  interface HTMLElementTagNameMap {
    'game-popup': GamePopup;
  }
}
