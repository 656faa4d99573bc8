/**
 * Keeps text that the source marks with `docsOnly()` out of the players' scripts, and with a setting's marked
 * `about` its `group`. Nothing else is touched.
 */
import MagicString from 'magic-string';
import { normalizePath, Visitor, type ESTree, type Plugin } from 'vite';
import { fromRoot } from '../paths.js';

const MARKER = 'docsOnly';
const MARKER_FILE = normalizePath(fromRoot('src/core/docs-only.ts'));

const isString = (node?: ESTree.Node): boolean => node?.type === 'Literal' && typeof node.value === 'string';

const keyOf = (property: ESTree.ObjectPropertyKind): string | false =>
  property.type === 'Property' &&
  !property.computed &&
  property.key.type === 'Identifier' &&
  property.key.name;

/** `specifier` is the import of the marker. Its name may have no other use, which could hide that import. */
function replaceCalls(source: string, program: ESTree.Program, specifier: ESTree.ImportSpecifier): string {
  const { name } = specifier.local;
  const code = new MagicString(source);
  const allowed = new Set([specifier.imported.start, specifier.local.start]);
  const isMarked = (node: ESTree.Node): node is ESTree.CallExpression =>
    node.type === 'CallExpression' &&
    node.callee.type === 'Identifier' &&
    node.callee.name === name &&
    node.arguments.length === 1 &&
    isString(node.arguments[0]);
  new Visitor({
    ObjectExpression({ properties, end }): void {
      const isSetting = properties.some(
        (one) => keyOf(one) === 'about' && isMarked((one as ESTree.ObjectProperty).value),
      );
      properties.forEach((property, index) => {
        if (property.type !== 'Property') return;
        if (isMarked(property.value)) allowed.add(property.value.callee.start);
        else if (!isSetting || keyOf(property) !== 'group') return;
        code.remove(property.start, properties[index + 1]?.start ?? end - 1);
      });
    },
    CallExpression(call): void {
      if (!isMarked(call) || allowed.has(call.callee.start)) return;
      allowed.add(call.callee.start);
      code.overwrite(call.start, call.end, "''");
    },
    Identifier(node): void {
      if (node.name === name && !allowed.has(node.start))
        throw new Error(
          `In a file that imports ${name}, that name may only be called, with one quoted string.`,
        );
    },
  }).visit(program);
  return code.toString();
}

export const dropDocs = (): Plugin => ({
  name: 'drop-docs',
  transform: {
    filter: { id: { include: /\.ts$/, exclude: /node_modules/ }, code: MARKER },
    async handler(source, id): Promise<{ code: string; map: null } | undefined> {
      const program = this.parse(source);
      for (const node of program.body) {
        if (node.type !== 'ImportDeclaration') continue;
        const [specifier] = node.specifiers;
        if (specifier?.type !== 'ImportSpecifier') continue;
        const resolved = await this.resolve(node.source.value, id);
        if (resolved?.id === MARKER_FILE)
          return { code: replaceCalls(source, program, specifier), map: null };
      }
      return undefined;
    },
  },
});
