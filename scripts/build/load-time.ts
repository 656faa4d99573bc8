/** Works out what a bundle's top-level statements may use while the script loads, erring towards too much. */
import { Visitor, type ESTree } from 'vite';

type Node = ESTree.Node;

/** The variables that a node names. A local one may be among them. */
function namesIn(node: Node): string[] {
  const names: string[] = [];
  const members = new Set<Node>();
  new Visitor({
    MemberExpression: ({ property, computed }): unknown => computed || members.add(property),
    Property: ({ key, computed, shorthand }): unknown => computed || shorthand || members.add(key),
    MethodDefinition: ({ key, computed }): unknown => computed || members.add(key),
    Identifier: (name): unknown => members.has(name) || names.push(name.name),
  }).visit({ type: 'Program', body: [node] } as ESTree.Program);
  return names;
}

function declaredBy(statement: Node): string[] {
  if (statement.type === 'VariableDeclaration')
    return statement.declarations.flatMap(({ id }) => namesIn(id));
  return 'id' in statement && statement.id ? namesIn(statement.id) : [];
}

/** The parts of a node that run as soon as it does. A function's body does not. */
function evaluatedIn(node: Node | null): Node[] {
  if (!node) return [];
  switch (node.type) {
    case 'Literal':
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
      return [];
    case 'VariableDeclaration':
      return node.declarations.flatMap((one) => (one.id.type === 'Identifier' ? evaluatedIn(one.init) : one));
    case 'ArrayExpression':
      return node.elements.flatMap(evaluatedIn);
    case 'ObjectExpression':
      return node.properties.flatMap(evaluatedIn);
    case 'Property':
    case 'MethodDefinition':
      return node.computed ? [node] : evaluatedIn(node.value);
    case 'PropertyDefinition':
      return node.computed || node.static ? [node] : [];
    case 'ClassDeclaration':
    case 'ClassExpression':
      // A static block or field can call any of the class's methods through `this`.
      return node.body.body.flatMap(evaluatedIn).length ? [node] : evaluatedIn(node.superClass);
    default:
      return [node];
  }
}

/** For each statement, the statements that must have run before it can. */
export function loadTimeNeeds(statements: Node[], moduleOf: (node: Node) => string): Map<Node, Set<Node>> {
  const declarations = new Map(statements.flatMap((one) => declaredBy(one).map((name) => [name, one])));
  // Imports form no circle, so a name from a later module is a local variable that is spelt the same.
  const usedBy = (node: Node): Node[] =>
    namesIn(node)
      .flatMap((name) => declarations.get(name) ?? [])
      .filter((used) => used.start <= node.start || moduleOf(used) === moduleOf(node));
  const uses = new Map(statements.map((one) => [one, usedBy(one)]));

  function needsOf(statement: Node): Set<Node> {
    const parts = evaluatedIn(statement);
    // A bare name is only read. Anything else may call what it names, and so all that this names in turn.
    const reached = new Set(parts.filter(({ type }) => type !== 'Identifier').flatMap(usedBy));
    for (const one of reached) for (const next of uses.get(one)!) reached.add(next);
    return new Set([...reached, ...parts.flatMap(usedBy)]);
  }
  return new Map(statements.map((one) => [one, needsOf(one)]));
}
