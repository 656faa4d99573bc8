/** The React, Vue and Svelte types are mapped from the classes, and the manifest from the tables. They must agree. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import ts from 'typescript';
import { fromRoot, readFromRoot } from '../../../scripts/paths.js';

const elements = JSON.parse(readFromRoot('custom-elements.json')).modules.flatMap(
  ({ declarations }) => declarations,
);
const KINDS = ['Attributes', 'Properties', 'Listeners'];

const path = fromRoot('types/probe.ts');
const probe = `
  import type { ${KINDS} } from './props.js';
  ${elements.flatMap(({ name, tagName }) => KINDS.map((kind) => `export type ${name}${kind} = ${kind}<'${tagName}'>;`)).join('\n')}
  const files: SnakeGameAttributes & SnakeGameProperties = { skin: {}, textsSrc: {}, 'texts-src': 'pl.json' };
  // @ts-expect-error An attribute would read "[object Object]".
  const attribute: SnakeGameAttributes = { 'texts-src': {} };`;

const options = { module: ts.ModuleKind.NodeNext, target: ts.ScriptTarget.ES2022, strict: true, types: [] };
const host = ts.createCompilerHost(options);
host.readFile = (file) => (file === path ? probe : ts.sys.readFile(file));
const program = ts.createProgram([path], options, host);
const checker = program.getTypeChecker();
const source = program.getSourceFile(path);

function keysOf(name) {
  const symbol = checker.tryGetMemberInModuleExports(name, checker.getSymbolAtLocation(source));
  return new Set(
    checker.getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol)).map((property) => property.name),
  );
}

for (const { name, tagName, attributes, events } of elements) {
  test(`${tagName}: a template takes the manifest's attributes, properties and events, and no others`, () => {
    assert.deepEqual(keysOf(`${name}Attributes`), new Set(attributes.map((each) => each.name)));
    assert.deepEqual(keysOf(`${name}Properties`), new Set(attributes.map((each) => each.fieldName)));
    assert.deepEqual(keysOf(`${name}Listeners`), new Set(events.map((each) => `on${each.name}`)));
  });
}

test("a file's content goes only where a framework sets a property", () =>
  assert.deepEqual(
    program
      .getSemanticDiagnostics(source)
      .map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')),
    [],
  ));
