/**
 * Writes a minified script's private members as ordinary ones, which need no declaration. A class that extends
 * another keeps its own, since it may be an element. No page sees an instance of the others.
 */
import MagicString from 'magic-string';
import { parseSync, Visitor, type ESTree } from 'vite';

/** No other member's short name begins so. */
const PREFIX = '$';

export function dropPrivateFields(source: string): string {
  const classes: ESTree.Class[] = [];
  const names: ESTree.PrivateIdentifier[] = [];
  new Visitor({
    ClassDeclaration: (node): unknown => classes.push(node),
    ClassExpression: (node): unknown => classes.push(node),
    PrivateIdentifier: (node): unknown => names.push(node),
  }).visit(parseSync('script.js', source).program);

  const code = new MagicString(source);
  for (const { superClass, body } of classes) {
    const isInside = ({ start }: ESTree.Span): boolean => start > body.start && start < body.end;
    // A class inside this one could have private names that are spelt the same.
    if (superClass || classes.some(isInside)) continue;
    const declared = body.body.flatMap((member) =>
      'key' in member && member.key.type === 'PrivateIdentifier' ? member.key.name : [],
    );
    for (const name of names)
      if (isInside(name) && declared.includes(name.name)) {
        // A minifier writes `get#name`, with no space.
        const space = /\w/.test(source[name.start - 1]!) ? ' ' : '';
        code.overwrite(name.start, name.end, space + PREFIX + name.name);
      }
    for (const member of body.body)
      if (member.type === 'PropertyDefinition' && !member.value) code.remove(member.start, member.end);
  }
  return code.toString();
}
