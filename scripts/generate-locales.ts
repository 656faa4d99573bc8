/** Runs before generate.ts, which imports the file that this writes. */
import { writeFileSync } from 'node:fs';
import { LOCALES_INDEX, localesIndex } from './generate/locales.js';
import { fromRoot } from './paths.js';

writeFileSync(fromRoot(LOCALES_INDEX), localesIndex());
