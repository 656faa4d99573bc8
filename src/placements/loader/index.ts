/** Importing this imports each element of the kit when its tag comes near. A bundler makes a chunk of each. */
import { startLoader } from './loader.js';
import { MODULES } from './modules.js';

startLoader({ fetchScript: (name) => (name === 'popup' ? import('../popup/index.js') : MODULES[name]!()) });
