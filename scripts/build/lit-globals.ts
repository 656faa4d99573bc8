/** Keeps a script from adding anything to the page's globals beyond Lit's version marks. */
import type { Plugin } from 'vite';

/** Lit sets up both for standard decorators, which the kit does not use. A page that does has its own Lit. */
const EDITS: [find: RegExp, replacement: string][] = [
  [/Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.litPropertyMetadata\?\?=new WeakMap;/, ''],
  [/\blitPropertyMetadata\.get\(/, 'globalThis.litPropertyMetadata?.get('],
];

export const litGlobals = (): Plugin => ({
  name: 'lit-globals',
  transform: {
    filter: { id: /@lit\/reactive-element\/reactive-element\.js$/ },
    handler(source): { code: string; map: null } {
      let code = source;
      for (const [find, replacement] of EDITS) {
        if (!find.test(code)) throw new Error(`Lit no longer contains ${find}. Update lit-globals.ts.`);
        code = code.replace(find, replacement);
      }
      return { code, map: null };
    },
  },
});
