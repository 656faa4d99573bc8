/** Builds one file of dist/. The mode names it: `vite build --mode snake-game`. */
import { defineConfig } from 'vite';
import { classicScript } from './scripts/build/classic-script.js';
import { adaptLit } from './scripts/build/adapt-lit.js';
import { packLocales } from './scripts/build/pack-locales.js';
import { dropDocs } from './scripts/build/drop-docs.js';
import { minifyTemplates } from './scripts/build/minify-templates.js';
import { scriptNamed } from './scripts/build/scripts.js';
import { fetchThreeModule, THREE_MODULE, threeModule } from './scripts/build/three-module.js';

export default defineConfig(({ mode: name }) => ({
  publicDir: false,
  logLevel: 'warn',
  plugins:
    name === THREE_MODULE
      ? [threeModule()]
      : [
          dropDocs(),
          minifyTemplates(),
          packLocales(),
          adaptLit(),
          fetchThreeModule(),
          classicScript(scriptNamed(name)!.tags),
        ],
  // Lit has a development build, which Vite would pick whenever NODE_ENV is not "production".
  resolve: { conditions: ['browser', 'production'] },
  build: {
    target: 'safari16.4',
    emptyOutDir: false,
    modulePreload: false,
    reportCompressedSize: false,
    // The build holds each file to a limit of its own.
    chunkSizeWarningLimit: Infinity,
    rolldownOptions:
      name === THREE_MODULE
        ? {
            input: 'src/stage/three/index.ts',
            preserveEntrySignatures: 'strict',
            output: { format: 'es', entryFileNames: `${name}.js`, comments: false },
          }
        : {
            input: scriptNamed(name)!.input,
            preserveEntrySignatures: false,
            output: { format: 'iife', strict: false, entryFileNames: `${name}.js`, comments: false },
          },
  },
}));
