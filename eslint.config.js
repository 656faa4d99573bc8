import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { noColorLiterals } from './scripts/lint/color-literals.js';
import { noImportCycles } from './scripts/lint/import-cycles.js';
import { layers } from './scripts/lint/layers.js';
import { noReplacedBuiltIns } from './scripts/lint/replaced-built-ins.js';

/** The members of Math that give the same result in every engine. */
const EXACT_MATH = 'abs ceil clz32 floor fround imul max min round sign sqrt trunc PI SQRT1_2 SQRT2'.split(
  ' ',
);
const message = 'Pure code must give the same result in every engine, place and time.';

const NO_DECORATORS = {
  selector: 'Decorator',
  message: 'Vite leaves decorators raw, and the script would not parse.',
};

export default defineConfig(
  globalIgnores(['.cache', 'dist', 'lib', 'site']),
  js.configs.recommended,
  { rules: { eqeqeq: ['error', 'smart'] } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.recommended],
    rules: {
      '@typescript-eslint/explicit-function-return-type': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'no-restricted-syntax': ['error', NO_DECORATORS],
    },
  },
  {
    files: ['src/**/*.ts'],
    extends: [lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    plugins: {
      arcade: {
        rules: {
          layers,
          'no-color-literals': noColorLiterals,
          'no-import-cycles': noImportCycles,
          'no-replaced-built-ins': noReplacedBuiltIns,
        },
      },
    },
    rules: { 'arcade/layers': 'error', 'arcade/no-import-cycles': 'error' },
  },
  { files: ['src/games/*/view/**/*.ts'], rules: { 'arcade/no-color-literals': 'error' } },
  {
    // All that runs on someone else's page.
    files: ['src/**/*.ts'],
    ignores: ['src/{server,configurator,manager,odds}/**'],
    rules: { 'arcade/no-replaced-built-ins': 'error' },
  },
  {
    files: ['src/{core,protocol}/**/*.ts', 'src/games/*/rules/**/*.ts', 'src/campaign/flow/**/*.ts'],
    rules: { 'arcade/no-replaced-built-ins': ['error', { hasDom: false }] },
  },
  {
    files: [
      'src/{core,protocol,odds}/**/*.ts',
      'src/games/*/rules/**/*.ts',
      'src/games/catalogue.ts',
      'src/rules.ts',
    ],
    // With only the language's own library declared, every name from the DOM or Node is undefined.
    // URL is the same everywhere, and a setting may be given as one.
    languageOptions: { parserOptions: { lib: ['es2022'] }, globals: { URL: 'readonly' } },
    rules: {
      'no-undef': ['error', { typeof: true }],
      'no-restricted-globals': [
        'error',
        ...['Date', 'Intl', 'globalThis'].map((name) => ({ name, message })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', allowProperties: EXACT_MATH, message },
        ...['toLocaleString', 'localeCompare'].map((property) => ({ property, message })),
      ],
      'no-restricted-syntax': ['error', NO_DECORATORS, { selector: '[operator=/^\\*\\*=?$/]', message }],
    },
  },
  {
    // The campaign's flow is tested in Node, so no name from the DOM is defined in it.
    files: ['src/campaign/flow/**/*.ts'],
    languageOptions: {
      parserOptions: { lib: ['es2022'] },
      globals: { URL: 'readonly', AbortController: 'readonly', AbortSignal: 'readonly' },
    },
    rules: { 'no-undef': ['error', { typeof: true }] },
  },
  // The entry draws a seed when it is given none, and prints the parser's warnings.
  { files: ['src/rules.ts'], languageOptions: { globals: { console: 'readonly', crypto: 'readonly' } } },
  { files: ['*.js', 'scripts/**/*.js'], languageOptions: { globals: globals.nodeBuiltin } },
  { files: ['demo/**/*.js'], languageOptions: { globals: globals.browser } },
  // Page tests hold code for Node and for the page in one file.
  { files: ['test/**/*.js'], languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } } },
  { files: ['test/elements/**/*.js'], languageOptions: { globals: globals.mocha } },
);
