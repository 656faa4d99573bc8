/** Leaves out of a script the parts of Lit that would add a global, or that only older browsers and servers use. */
import type { Plugin } from 'vite';
import { fromRoot } from '../paths.js';

type Edit = [find: RegExp, replacement: string];

/** Through these a page's polyfills or hydration would patch this copy of Lit, which needs neither. */
const POLYFILL_HOOK: Edit = [/\w+\.\w+(Polyfill|Hydrate)Support/g, 'undefined'];

/** A global list, by which a page's own Lit would warn of this copy. */
const VERSION_LIST: Edit = [/\(\w+\.\w+Versions\?\?=\[\]\)\.push\("[\d.]+"\)/, 'undefined'];

/** BaseElement has its own, which does not call these. */
const OWN_RENDER_ROOT: Edit = [/createRenderRoot\(\)\{[^{}]*\}/, ''];

const EDITS: Record<string, Edit[]> = {
  // Lit sets up both for standard decorators, which the kit does not use. A page that does has its own Lit.
  'reactive-element.js': [
    [/Symbol\.metadata\?\?=Symbol\("metadata"\),\w+\.litPropertyMetadata\?\?=new WeakMap;/, ''],
    [/\blitPropertyMetadata\.get\(/, 'globalThis.litPropertyMetadata?.get('],
    POLYFILL_HOOK,
    VERSION_LIST,
    // Unlike `_$A…`, these names differ between releases of Lit, so no other copy uses them.
    [/_\$E(?=\w)/g, '_$$'],
    OWN_RENDER_ROOT,
  ],
  'css-tag.js': [
    // Only the kit's own styles go through this copy, so it needs neither advice nor a guard against other callers.
    [
      /constructor\((\w+),\w+,\w+\)\{if\(this\._\$cssResult\$=!0,.*?this\.t=\w+\}/,
      'constructor($1){this._$$cssResult$$=!0,this.cssText=$1}',
    ],
    [
      /\((\w+),\.\.\.(\w+)\)=>\{const \w+=1===.*?return new (\w+)\(\w+,\w+,\w+\)\}/,
      '($1,...$2)=>new $3(String.raw({raw:$1},...$2))',
    ],
    // The kit makes its own sheets. Only another copy of Lit that borrows these styles asks for one.
    [
      /get styleSheet\(\)\{.*?\}(?=toString)/,
      'get styleSheet(){return this.o||(this.o=new CSSStyleSheet).replaceSync(this.cssText),this.o}',
    ],
    // Every supported browser has constructed style sheets.
    [/\w+\.ShadowRoot&&.*?"replace"in CSSStyleSheet\.prototype/, 'true'],
  ],
  'lit-html.js': [
    POLYFILL_HOOK,
    VERSION_LIST,
    // A field that is not yet set reads the same.
    [/this\._\$AN=void 0,/g, ''],
    // What is left of the wrapper for the shadow DOM polyfill.
    [/\w\((\w)\)(\.nextSibling;)\w\(\w\)(?=\.remove\(\))/, '$1$2$1'],
  ],
  'lit-element.js': [POLYFILL_HOOK, VERSION_LIST, OWN_RENDER_ROOT],
  // Only helpers that the kit does not use need this, and it would keep a table of all Lit's classes.
  'directive-helpers.js': [[/const\{I:(\w+)\}=(\w+),/, 'const $1=/* @__PURE__ */(()=>$2.I)(),']],
};

export const adaptLit = (): Plugin => ({
  name: 'adapt-lit',
  // A script does not run at all on a server, so it needs no stand-ins for the DOM.
  load: { filter: { id: /\/element\/base\/load-lit\.ts$/ }, handler: () => '' },
  transform: {
    filter: {
      id: /node_modules\/.*\/(reactive-element|css-tag|lit-html|lit-element|directive-helpers)\.js$/,
    },
    handler(source, id): { code: string; map: null } {
      let code = source;
      for (const [find, replacement] of EDITS[id.split('/').at(-1)!]!) {
        if (code.search(find) < 0) throw new Error(`Lit no longer contains ${find}. Update adapt-lit.ts.`);
        code = code.replace(find, replacement);
      }
      return { code, map: null };
    },
  },
});

/** popup.js has a few lines of its own in Lit's place. */
export const leaveOutLit = (): Plugin => ({
  name: 'leave-out-lit',
  enforce: 'pre',
  resolveId: { filter: { id: /^lit$/ }, handler: () => fromRoot('src/placements/popup/without-lit.ts') },
});
