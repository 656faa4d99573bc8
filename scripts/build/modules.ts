/** The modules of dist/, which a game's script fetches when it needs one, and how it finds them. */
import type { Plugin } from 'vite';
import { MODELS_MODULE, THREE_MODULE } from './three-module.js';
import { toAscii } from './to-ascii.js';

export const EXTRAS_MODULE = 'arcade-extras';

/** `loader` is the file that imports a module for lib/, and `load` is its one function. */
export const MODULES: Record<string, { input: string; loader: string; load: string }> = {
  [THREE_MODULE]: { input: 'src/stage/three/index.ts', loader: 'src/stage/candy/load-3d.ts', load: 'load3d' },
  [MODELS_MODULE]: {
    input: 'src/stage/three/models/index.ts',
    loader: 'src/stage/three/load-models.ts',
    load: 'loadModelsModule',
  },
  [EXTRAS_MODULE]: {
    input: 'src/element/extras/index.ts',
    loader: 'src/element/load-extras.ts',
    load: 'loadExtras',
  },
};

export const MODULE_NAMES = Object.keys(MODULES);

const IMPORTER_ID = '\0import-beside-script';

/**
 * In a classic script from another origin, a relative import may have no base to go by. `currentScript`
 * is set only while the script first runs, and is null in a module, where a relative import is right.
 */
const IMPORTER = `
const script = document.currentScript?.src;
export default async (file) => importAtRunTime(script ? new URL(file, script).href : file);
`;

/** Keeps the named modules out of a script. */
export const fetchModules = (names: string[]): Plugin => ({
  name: 'fetch-modules',
  resolveId: { filter: { id: /import-beside-script$/ }, handler: () => IMPORTER_ID },
  load: {
    filter: { id: /(import-beside-script|\/load-\w+\.ts)$/ },
    handler(id): string | undefined {
      if (id === IMPORTER_ID) return IMPORTER;
      const name = names.find((name) => id.endsWith(MODULES[name]!.loader));
      return (
        name &&
        `import load from 'import-beside-script'; export const ${MODULES[name]!.load} = () => load('./${name}.js');`
      );
    },
  },
  // Vite wraps every import() in a preloader, which this one has no use for.
  renderChunk: (code) => code.replace('importAtRunTime(', 'import('),
});

export const extrasModule = (): Plugin => ({
  name: 'extras-module',
  generateBundle(_, bundle): void {
    for (const file of Object.values(bundle))
      if (file.type === 'chunk') file.code = `/*! Arcade Elements (MIT) */\n${toAscii(file.code)}`;
  },
});
