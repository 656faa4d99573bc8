/** Gives Node as much of `CSSStyleSheet` as reading a snippet needs. What only a browser's parser decides is tested in a page. */
import postcss from 'postcss';

function styleOf(rule) {
  const declarations = new Map(
    rule.nodes.filter(({ type }) => type === 'decl').map((node) => [node.prop, node]),
  );
  return {
    [Symbol.iterator]: () => declarations.keys(),
    getPropertyValue: (name) => declarations.get(name).value,
    getPropertyPriority: (name) => (declarations.get(name).important ? 'important' : ''),
    removeProperty: (name) => declarations.delete(name),
    get cssText() {
      return [...declarations.values()].join('; ');
    },
  };
}

globalThis.CSSStyleSheet = class {
  replaceSync(css) {
    this.cssRules = postcss
      .parse(css)
      .nodes.filter(({ type }) => type !== 'comment')
      .map((node) => ({
        cssText: String(node),
        ...(node.type === 'rule' && { selectorText: node.selector, style: styleOf(node) }),
      }));
  }
};
