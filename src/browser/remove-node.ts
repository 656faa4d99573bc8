/** Prototype.js replaces an element's `remove()` with one that throws when it has no parent. */
export function removeNode(node: Node): void {
  node.parentNode?.removeChild(node);
}
