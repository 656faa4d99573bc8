/** Builds one file of dist/. The mode names it: `vite build --mode snake-game`. */
import { defineConfig, type Plugin } from 'vite';
import { BROWSER_TARGET, classicScript } from './scripts/build/classic-script.js';
import { adaptLit, leaveOutLit } from './scripts/build/adapt-lit.js';
import { CAMPAIGN_ORDER, GAME_ORDER } from './scripts/build/arrange-modules.js';
import { packLocales } from './scripts/build/pack-locales.js';
import { dropDocs } from './scripts/build/drop-docs.js';
import { minifyTemplates } from './scripts/build/minify-templates.js';
import { minifyTunes } from './scripts/build/minify-tunes.js';
import { EXTRAS_MODULE, extrasModule, fetchModules, MODULE_NAMES, MODULES } from './scripts/build/modules.js';
import { scriptNamed } from './scripts/build/scripts.js';
import { MODELS_MODULE, THREE_MODULE, threeModule } from './scripts/build/three-module.js';

function pluginsFor(name: string): Plugin[] {
  if (name === THREE_MODULE) return [threeModule(name), fetchModules([MODELS_MODULE])];
  if (name === MODELS_MODULE) return [threeModule(name)];
  if (name === EXTRAS_MODULE) return [dropDocs(), extrasModule()];
  return [
    dropDocs(),
    minifyTemplates(),
    minifyTunes(),
    packLocales(),
    adaptLit(),
    ...(name === 'popup' ? [leaveOutLit()] : []),
    fetchModules(name === 'arcade' ? [THREE_MODULE] : MODULE_NAMES),
    classicScript(scriptNamed(name)!.tags, name === 'campaign' ? CAMPAIGN_ORDER : GAME_ORDER),
  ];
}

export default defineConfig(({ mode: name }) => ({
  publicDir: false,
  logLevel: 'warn',
  plugins: pluginsFor(name),
  // Lit has a development build, which Vite would pick whenever NODE_ENV is not "production".
  resolve: { conditions: ['browser', 'production'] },
  build: {
    target: BROWSER_TARGET,
    // classicScript() minifies the others.
    minify: name in MODULES,
    emptyOutDir: false,
    modulePreload: false,
    reportCompressedSize: false,
    // The build holds each file to a limit of its own.
    chunkSizeWarningLimit: Infinity,
    rolldownOptions:
      name in MODULES
        ? {
            input: MODULES[name]!.input,
            preserveEntrySignatures: 'strict',
            output: { format: 'es', codeSplitting: false, entryFileNames: `${name}.js`, comments: false },
          }
        : {
            input: scriptNamed(name)!.input,
            preserveEntrySignatures: false,
            // Marks where each module starts, for arrange-modules.ts.
            experimental: { attachDebugInfo: 'simple' },
            output: { format: 'iife', strict: false, entryFileNames: `${name}.js`, comments: false },
          },
  },
}));
