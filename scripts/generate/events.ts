/** Reads events from the commented interfaces that also type them. */
import { readdirSync } from 'node:fs';
import ts from 'typescript';
import { fromRoot, readFromRoot } from '../paths.js';

export interface EventFacts {
  name: string;
  about: string;
  /** What it adds to `detail`, each as `name: type`. */
  fields: string[];
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

function membersOf(file: ts.SourceFile, name: string): ts.PropertySignature[] {
  const found = file.statements.filter(ts.isInterfaceDeclaration).find((each) => each.name.text === name);
  if (!found) throw new Error(`${file.fileName} has no interface ${name}.`);
  return found.members.filter(ts.isPropertySignature);
}

function fieldsOf(file: ts.SourceFile, type: ts.TypeNode): string[] {
  if (type.kind === ts.SyntaxKind.ObjectKeyword) return [];
  const members = ts.isTypeLiteralNode(type) ? type.members : membersOf(file, type.getText());
  return members.map((member) => oneLine(member.getText()).replace(/[;,]$/, ''));
}

export function readEvents(path: string, interfaceName: string): EventFacts[] {
  const file = ts.createSourceFile(path, readFromRoot(path), ts.ScriptTarget.Latest, true);
  return membersOf(file, interfaceName).map((member) => {
    const name = member.name.getText();
    const about = ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(member).find(ts.isJSDoc)?.comment);
    if (!about) throw new Error(`${name} in ${path} needs a /** comment */ for the reference.`);
    return { name, about: oneLine(about), fields: fieldsOf(file, member.type!) };
  });
}

export const sharedEvents = (): EventFacts[] => readEvents('src/element/events.ts', 'SharedEvents');

/** A reader of the reference cannot look up a type of the rules, so its names are spelt out. */
function boosterNames(tag: string, type: string): string {
  if (type.includes("'")) return oneLine(type);
  const folder = `src/games/${tag}/rules`;
  const source = readdirSync(fromRoot(folder))
    .map((file) => readFromRoot(folder, file))
    .join('\n');
  const [, names] = new RegExp(`type ${type} = ('[^;]+);`).exec(source) ?? [];
  if (!names) throw new Error(`${folder} has no type ${type} that lists its boosters.`);
  return oneLine(names);
}

/** With the boosters' events, where the game's interface extends them. */
export function ownEvents(tag: string): EventFacts[] {
  const path = `src/games/${tag}/rules/events.ts`;
  const [, names] = /extends BoosterEvents<([^>]+)>/.exec(readFromRoot(path)) ?? [];
  const inherited = names ? readEvents('src/core/boosters.ts', 'BoosterEvents') : [];
  return [
    ...readEvents(path, 'Events'),
    ...inherited.map((event) => ({ ...event, fields: [`booster: ${boosterNames(tag, names!)}`] })),
  ];
}

/** A game's own event adds to the shared one of the same name, as it does in the types. */
export function eventsOf(tag: string): EventFacts[] {
  const events = new Map(sharedEvents().map((event) => [event.name, event]));
  for (const own of ownEvents(tag)) {
    const shared = events.get(own.name);
    const merged = shared && {
      about: `${shared.about} ${own.about}`,
      fields: [...shared.fields, ...own.fields],
    };
    events.set(own.name, { ...own, ...merged });
  }
  return [...events.values()];
}
