/** Makes a bundle safe on anyone's page: loaded twice, joined to other scripts, or read in the wrong encoding. */
import { minify } from '@swc/core';
import { minifySync, type Plugin } from 'vite';
import { arrangeModules } from './arrange-modules.js';
import { dropUnusedMembers } from './drop-members.js';
import { dropPrivateFields } from './drop-private-fields.js';
import { NOTICES_FILE } from './notices.js';
import { changeableNames, shortenNames, shortenVariables } from './shorten-names.js';
import { shortenUndefined } from './shorten-undefined.js';
import { toAscii } from './to-ascii.js';
import { LIT_HTML_FILE, MAKE_POLICY, useSharedPolicy } from './trusted-types.js';

export const BROWSER_TARGET = 'safari16.4';

const BANNER = `/*! Arcade Elements (MIT), with Lit (BSD-3-Clause, Copyright Google LLC). See ${NOTICES_FILE}. */\n`;

/**
 * Has Chrome compile the script on another thread as it downloads, and not function by function on the page's.
 * Its line break also ends any line comment that a script joined before it leaves open.
 */
const COMPILE_HINT = '//# allFunctionsCalledOnLoad\n';

const BANNER_WITHOUT_LIT = '/*! Arcade Elements (MIT) */\n';

const minifyWithVite = (code: string): string =>
  minifySync('script.js', code, { compress: { target: BROWSER_TARGET } }).code;

/** SWC inlines what Vite's minifier leaves, and that one then tidies up. Together they take 2% more off a gzipped script. */
async function minifyFully(code: string): Promise<string> {
  const compress = { passes: 3, sequences: false };
  return minifyWithVite((await minify(minifyWithVite(code), { ecma: 2022, compress, mangle: true })).code);
}

/** A script with no tag left to define does not run at all. The loader has none to begin with. */
function guard(code: string, tags: string[]): string {
  const hasWork = tags.length ? `&&!${JSON.stringify(tags)}.every(t=>customElements.get(t))` : '';
  return `if(typeof customElements<"u"${hasWork})(()=>{"use strict";${code}})();`;
}

export const classicScript = (tags: string[], order: RegExp[]): Plugin => ({
  name: 'classic-script',
  transform: { filter: { id: LIT_HTML_FILE }, handler: useSharedPolicy },
  // Last of all, since the minifier turns escapes back into characters.
  async generateBundle(_, bundle): Promise<void> {
    for (const file of Object.values(bundle)) {
      if (file.type !== 'chunk') continue;
      const names = changeableNames(file.code);
      const shortened = shortenNames(dropUnusedMembers(arrangeModules(file.code, order), names), names);
      const hasLit = file.moduleIds.some((id) => LIT_HTML_FILE.test(id));
      const code = await minifyFully(guard((hasLit ? MAKE_POLICY : '') + shortenVariables(shortened), tags));
      file.code = `${COMPILE_HINT}${hasLit ? BANNER : BANNER_WITHOUT_LIT};${toAscii(shortenUndefined(dropPrivateFields(code)))}\n`;
    }
  },
});
