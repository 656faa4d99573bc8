/** dist/popup.js. */
import { define } from '../../element/base/define.js';
import { startLoader } from '../loader/loader.js';
import { scriptsBeside } from '../loader/scripts-beside.js';
import { GamePopup } from './popup.js';

startLoader(scriptsBeside());
define('game-popup', GamePopup);
