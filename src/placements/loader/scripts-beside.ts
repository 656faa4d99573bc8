/** The scripts and language files that lie beside the script that is running. */
import { removeNode } from '../../browser/remove-node.js';
import { attempt } from '../../browser/scope.js';
import type { Source } from './loader.js';

interface Policy {
  createScriptURL(url: string): string;
}

declare const trustedTypes: { createPolicy(name: string, rules: object): Policy };

/** Where the kit's scripts look for the Trusted Types policy, which a page may allow to be made only once. */
const SHARED_POLICY = Symbol.for('arcade-elements:lit-html');

/** For a script of the page's own that has neither arrived nor failed. */
const LONGEST_WAIT_MS = 10_000;

const unchanged = (text: string): string => text;

/** Resolves once the page's own script has run or failed. Nothing tells whether that has happened already. */
const whenSettled = (script: HTMLScriptElement): Promise<unknown> =>
  new Promise((resolve) => {
    script.addEventListener('load', resolve);
    script.addEventListener('error', resolve);
    addEventListener('load', resolve);
    const isOver = document.readyState === 'complete' && performance.getEntriesByName(script.src).length;
    setTimeout(resolve, isOver ? 0 : LONGEST_WAIT_MS);
  });

/** Call while the script first runs. */
export function scriptsBeside(): Source {
  const own = document.currentScript as HTMLScriptElement | null;
  // A module has no `currentScript`, and a file that is also a classic script cannot say `import.meta`.
  const ownUrl = own?.src || /\w+:\/\/.+?(?=:\d+:\d+)/.exec(new Error().stack!)?.[0];
  const folder = attempt(() => new URL('.', ownUrl).href) ?? './';
  const attempts: Record<string, number> = {};
  let policy: Policy | undefined;

  /** Throws where the page wants a Trusted Types policy and has refused ours. */
  function createScript(url: string): HTMLScriptElement {
    policy ??= attempt(() =>
      trustedTypes.createPolicy('lit-html', { createHTML: unchanged, createScriptURL: unchanged }),
    );
    (document as unknown as Record<symbol, unknown>)[SHARED_POLICY] ??= policy;
    const script = document.createElement('script');
    script.nonce = own!.nonce;
    script.crossOrigin = own!.crossOrigin;
    script.src = policy?.createScriptURL(url) ?? url;
    return script;
  }

  async function fetchScript(name: string, isDefined: () => boolean): Promise<unknown> {
    const url = `${folder}${name}.js`;
    const holders = /popup|kiosk/.test(name) ? [url] : [url, `${folder}arcade.js`];
    for (const script of [...document.scripts])
      if (!isDefined() && holders.includes(script.src.split('?')[0]!)) await whenSettled(script);
    if (isDefined()) return;

    const script = own && attempt(() => createScript(url));
    if (!script) {
      // An import has the importer's nonce. A browser remembers one that failed, so each try has its own URL.
      const count = (attempts[name] = (attempts[name] ?? 0) + 1);
      return import(/* @vite-ignore */ count > 1 ? `${url}?try=${count}` : url);
    }
    await new Promise((resolve) => {
      script.onload = script.onerror = resolve;
      document.head.append(script);
    });
    removeNode(script);
  }

  return { fetchScript, localesUrl: `${folder}locales/` };
}
