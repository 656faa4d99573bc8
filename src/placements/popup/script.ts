/** dist/popup.js. */
import { define } from '../../element/base/define.js';
import { startLoader } from '../loader/loader.js';
import { scriptsBeside } from '../loader/scripts-beside.js';
import { GamePopup } from './popup.js';

// First, or the loader would go and fetch this tag too.
define('game-popup', GamePopup);
startLoader(scriptsBeside());
