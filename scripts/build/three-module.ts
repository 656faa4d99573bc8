/** The file that holds three.js. */
import type { Plugin } from 'vite';
import { toAscii } from './classic-script.js';
import { NOTICES_FILE } from './notices.js';

export const THREE_MODULE = 'arcade-3d';

const BANNER = `/*! Arcade Elements (MIT), with three.js (MIT, Copyright three.js authors). See ${NOTICES_FILE}. */\n`;

export const threeModule = (): Plugin => ({
  name: 'three-module',
  // three.js marks the window, and would make a host's own copy warn of a second one.
  transform: {
    filter: { id: /node_modules\/three\// },
    handler: (code) => ({ code: code.replaceAll('window.__THREE__', '({}).__THREE__'), map: null }),
  },
  generateBundle(_, bundle): void {
    for (const file of Object.values(bundle))
      if (file.type === 'chunk') file.code = BANNER + toAscii(file.code);
  },
});
