/** dist/loader.js. */
import { startLoader } from './loader.js';
import { scriptsBeside } from './scripts-beside.js';

startLoader(scriptsBeside());
