import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export const fromRoot = (...parts: string[]): string => join(ROOT, ...parts);

export const readFromRoot = (...parts: string[]): string => readFileSync(fromRoot(...parts), 'utf8');
