/** An ESLint rule against the built-ins that Prototype.js 1.7.3, which Magento ships, replaces with something else. */

/**
 * What each does on such a page, and what to write instead. A page test compares this list with the real library.
 * @type {Record<string, string>}
 */
export const REPLACED = {
  'Array.from': 'ignores its second argument and iterators. Spread the value, or use range().',
  'Object.values': 'also lists inherited members. Use Object.entries() or Object.keys().',
  'RegExp.escape': 'escapes other characters.',
  'Array.prototype.entries': 'is deleted. Use forEach() or keys(), and iterate a Map itself.',
  'String.prototype.sub': 'replaces text.',
  'HTMLElement.prototype.remove': 'throws for an element that has no parent. Use removeNode().',
  'HTMLElement.prototype.scrollTo': 'scrolls the page to the element. Use scroll().',
};

/**
 * Types are not known here, so a method is recognised by its name and how it is called.
 * @param {string} owner
 * @param {string} name
 */
function selectorFor(owner, name) {
  if (!owner.endsWith('.prototype'))
    return `MemberExpression[object.name="${owner}"][property.name="${name}"]`;
  const call = `CallExpression[callee.property.name="${name}"]`;
  return name === 'scrollTo' ? call : `${call}[arguments.length=0]`;
}

/** @type {import('eslint').Rule.RuleModule} */
export const noReplacedBuiltIns = {
  meta: { type: 'problem', schema: [{ type: 'object', properties: { hasDom: { type: 'boolean' } } }] },
  create(context) {
    const { hasDom = true } = context.options[0] ?? {};
    /** @type {import('eslint').Rule.RuleListener} */
    const listeners = {
      ForInStatement: (node) =>
        context.report({ node, message: 'Beside Prototype.js, for…in also lists the methods of an array.' }),
    };
    for (const [path, advice] of Object.entries(REPLACED)) {
      if (!hasDom && path.startsWith('HTMLElement')) continue;
      const dot = path.lastIndexOf('.');
      listeners[selectorFor(path.slice(0, dot), path.slice(dot + 1))] = (
        /** @type {import('estree').Node} */ node,
      ) => context.report({ node, message: `Beside Prototype.js, ${path} ${advice}` });
    }
    return listeners;
  },
};
