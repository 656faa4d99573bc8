/** What the lint rules share: finding a file's imports, and the files that they name. */
import { dirname, resolve } from 'node:path';

/** @typedef {import('eslint').Rule.Node & { source?: { value?: unknown }, importKind?: string, exportKind?: string }} ImportNode */

/**
 * A rule's listener that calls `check` for every form of import and re-export.
 * @param {(found: { node: ImportNode, specifier: string, typesOnly: boolean }) => void} check
 * @returns {import('eslint').Rule.RuleListener}
 */
export const onImport = (check) => ({
  /** @param {ImportNode} node */
  'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType'(node) {
    const specifier = node.source?.value;
    const typesOnly =
      node.importKind === 'type' || node.exportKind === 'type' || `${node.type}` === 'TSImportType';
    if (typeof specifier === 'string') check({ node, specifier, typesOnly });
  },
});

/**
 * The source file of a relative import. A package gives undefined.
 * @param {string} specifier
 * @param {string} importer
 * @returns {string | undefined}
 */
export const resolveImport = (specifier, importer) =>
  specifier.startsWith('.') ? resolve(dirname(importer), specifier.replace(/\.js$/, '.ts')) : undefined;
