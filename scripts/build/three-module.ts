/** The files that hold three.js: the renderer, and the loader of a brand's models. */
import type { Plugin } from 'vite';
import { toAscii } from './to-ascii.js';
import { NOTICES_FILE } from './notices.js';

export const THREE_MODULE = 'arcade-3d';
/** It has its own copy of the three.js classes that it needs, so that pages without a model pay for none. */
export const MODELS_MODULE = 'arcade-models';

const BANNER = `/*! Arcade Elements (MIT), with three.js (MIT, Copyright three.js authors). See ${NOTICES_FILE}. */\n`;

/** three.js ships this decoder, so no package of its own brings the notice. */
const MESHOPT_BANNER = '/*! With meshoptimizer (MIT, Copyright (C) 2016-2026 Arseny Kapoulkine). */\n';

export const threeModule = (name: string): Plugin => ({
  name: 'three-module',
  // three.js marks the window, and would make a host's own copy warn of a second one.
  transform: {
    filter: { id: /node_modules\/three\// },
    handler: (code) => ({ code: code.replaceAll('window.__THREE__', '({}).__THREE__'), map: null }),
  },
  generateBundle(_, bundle): void {
    for (const file of Object.values(bundle))
      if (file.type === 'chunk')
        file.code = BANNER + (name === MODELS_MODULE ? MESHOPT_BANNER : '') + toAscii(file.code);
  },
});
