/**
 * Leaves out internal members that one script has no use for, such as an effect that only another game plays.
 * A bundler cannot, since it does not know that nothing looks those members up by name.
 */
import MagicString from 'magic-string';
import { parseSync, Visitor, type ESTree } from 'vite';

const INERT = ['FunctionExpression', 'ArrowFunctionExpression', 'Literal', 'Identifier'];

const nameOf = (key: ESTree.Node, isComputed: boolean): string =>
  !isComputed && key.type === 'Identifier' ? key.name : '';

/** Such as `game` or `this.host.game`, where nothing is lost by not reading it. */
const isPath = (node: ESTree.Node): boolean =>
  node.type === 'MemberExpression'
    ? !node.computed && isPath(node.object)
    : node.type === 'Identifier' || node.type === 'ThisExpression';

/** Drops each of `names` that is defined and never read, and each optional call of one that is never defined. */
export function dropUnusedMembers(source: string, names: string[]): string {
  const read = new Set<string>();
  const defined = new Set<string>();
  const definitions: [name: string, start: number, end: number][] = [];
  const calls: [name: string, callee: ESTree.Node][] = [];
  new Visitor({
    MemberExpression: ({ property, computed }): unknown => read.add(nameOf(property, computed)),
    ObjectPattern({ properties }): void {
      for (const one of properties) if (one.type === 'Property') read.add(nameOf(one.key, one.computed));
    },
    Property: ({ key, computed }): unknown => defined.add(nameOf(key, computed)),
    PropertyDefinition: ({ key, computed }): unknown => defined.add(nameOf(key, computed)),
    AssignmentExpression({ left }): void {
      if (left.type === 'MemberExpression') defined.add(nameOf(left.property, left.computed));
    },
    MethodDefinition({ key, computed, start, end }): void {
      defined.add(nameOf(key, computed));
      definitions.push([nameOf(key, computed), start, end]);
    },
    ObjectExpression({ properties, end }): void {
      properties.forEach((one, index) => {
        if (one.type === 'Property' && INERT.includes(one.value.type))
          definitions.push([
            nameOf(one.key, one.computed),
            one.start,
            properties[index + 1]?.start ?? end - 1,
          ]);
      });
    },
    CallExpression({ callee, optional }): void {
      if (optional && callee.type === 'MemberExpression' && isPath(callee))
        calls.push([nameOf(callee.property, callee.computed), callee]);
    },
  }).visit(parseSync('script.js', source).program);

  const code = new MagicString(source);
  for (const [name, { start, end }] of calls)
    if (names.includes(name) && !defined.has(name)) code.overwrite(start, end, 'undefined');
  for (const [name, start, end] of definitions)
    if (names.includes(name) && !read.has(name)) code.remove(start, end);
  return code.toString();
}
