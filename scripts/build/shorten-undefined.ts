/** Writes a minified script's `void 0` as a variable that is never set, which gzip packs better. */
import MagicString from 'magic-string';
import { parseSync, Visitor } from 'vite';

/** A minifier comes to this name only after thousands of others. */
const NAME = '$$';
const FIRST_STATEMENT = '"use strict";';

export function shortenUndefined(source: string): string {
  const code = new MagicString(source);
  const start = source.indexOf(FIRST_STATEMENT);
  if (start < 0) throw new Error(`The script does not begin with ${FIRST_STATEMENT}`);
  new Visitor({
    Identifier({ name }): void {
      if (name === NAME) throw new Error(`The script already has a variable ${NAME}.`);
    },
    UnaryExpression(node): void {
      if (node.start > start && node.operator === 'void' && node.argument.type === 'Literal')
        code.overwrite(node.start, node.end, NAME);
    },
  }).visit(parseSync('script.js', source).program);
  return code.appendLeft(start + FIRST_STATEMENT.length, `var ${NAME};`).toString();
}
