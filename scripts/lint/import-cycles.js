/**
 * An ESLint rule that forbids import cycles. It counts `import type` and `import()`, which the `no-cycle`
 * rule of eslint-plugin-import does not do for types.
 */
import { readFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import ts from 'typescript';
import { onImport, resolveImport } from './imports.js';

/** @type {Map<string, { modified: number, imports: string[] }>} */
const cache = new Map();

/**
 * The project's files that a file on disk imports. An editor keeps ESLint running, so the cache follows edits.
 * @param {string} file
 * @returns {string[]}
 */
function importsOf(file) {
  const modified = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  if (modified === undefined) return [];
  const cached = cache.get(file);
  if (cached?.modified === modified) return cached.imports;
  const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
  const imports = importedFiles.flatMap(({ fileName }) => resolveImport(fileName, file) ?? []);
  cache.set(file, { modified, imports });
  return imports;
}

/**
 * The shortest chain of imports from one file to another, with both ends.
 * @param {string} from
 * @param {string} to
 * @returns {string[] | undefined}
 */
function findChain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...chain, next]);
  }
  return undefined;
}

/** @type {import('eslint').Rule.RuleModule} */
export const noImportCycles = {
  meta: { type: 'problem', schema: [] },
  create: (context) =>
    onImport(({ node, specifier }) => {
      const imported = resolveImport(specifier, context.filename);
      const chain = imported && findChain(imported, context.filename);
      if (!chain) return;
      const files = [context.filename, ...chain].map((file) => relative(context.cwd, file));
      context.report({ node, message: `Import cycle: ${files.join(' → ')}` });
    }),
};
