/** Reads the methods and read-only members of the element classes with the manifest analyzer. */
import { create, ts, type Plugin } from '@custom-elements-manifest/analyzer';
import type { ClassDeclaration, ClassMember, Package } from 'custom-elements-manifest/schema.js';
import { readFromRoot } from '../paths.js';

// The analyzer exports these two, and its types leave them out.
declare module '@custom-elements-manifest/analyzer' {
  export const ts: InitializeParams['ts'];
  export function create(options: { modules: unknown[]; plugins: Plugin[] }): Package;
}

export const BASE_CLASS_PATH = 'src/element/game-element.ts';

export const elementPath = (tag: string): string => `src/games/${tag}/element.ts`;

export const analyze = (paths: string[], plugins: Plugin[] = []): Package =>
  create({
    modules: paths.map((path) => ts.createSourceFile(path, readFromRoot(path), ts.ScriptTarget.Latest, true)),
    plugins,
  });

export function classIn(manifest: Package, path: string, name: string): ClassDeclaration {
  const { declarations } = manifest.modules.find((module) => module.path === path)!;
  const found = declarations?.find((declaration) => declaration.name === name);
  if (found?.kind !== 'class') throw new Error(`${path} does not export a class ${name}.`);
  return found;
}

/** Those with a doc comment. The rest are the browser's hooks. */
export const publicMembers = ({ members = [] }: ClassDeclaration): ClassMember[] =>
  members.filter(
    (member) => member.description && !member.static && (member.privacy ?? 'public') === 'public',
  );

export const signatureOf = (member: ClassMember): string =>
  member.kind === 'method'
    ? `${member.name}(${(member.parameters ?? []).map(({ name }) => name).join(', ')})`
    : member.name;

export const membersIn = (path: string, className: string): ClassMember[] =>
  publicMembers(classIn(analyze([path]), path, className));
