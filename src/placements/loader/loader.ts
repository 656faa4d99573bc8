/** Fetches what a tag of the kit needs, once that tag is within a screen of the viewport. */
import { nearestLanguage } from '../../browser/observers.js';
import { FILE_LANGUAGES, GAME_TAGS } from './kit.js';

/** Where the code comes from: the scripts of dist/, or the package's modules. */
export interface Source {
  /** `name` is that of a script, without `.js`. */
  fetchScript(name: string, isDefined: () => boolean): Promise<unknown>;
  /** The URL of the folder with the language files, if there is one. */
  localesUrl?: string;
}

/** Loads the kit's tags in an element, wherever it is, and tells whether they are all defined. */
export type LoadTags = (parent: ParentNode) => Promise<boolean>;

const SCRIPT_OF: Record<string, string> = {
  ...Object.fromEntries(GAME_TAGS.map((tag) => [tag, tag])),
  'game-campaign': 'campaign',
  'game-reward': 'campaign',
  'game-leaderboard': 'campaign',
  'game-popup': 'popup',
  'game-kiosk': 'kiosk',
};

const SELECTOR = Object.keys(SCRIPT_OF).join();

/** The loader is kept on the document, so that loader.js and popup.js share one with no global. */
const SHARED = Symbol.for('arcade-elements:loader');

const tagsIn = (parent: ParentNode): Element[] => [...parent.querySelectorAll(SELECTOR)];

function createLoader({ fetchScript, localesUrl }: Source): LoadTags {
  const requests = new Map<string, Promise<unknown>>();
  const warned = new Set<string>();
  /** The language file that each game got from here. Any other is the page's. */
  const ownFiles = new WeakMap<Element, string>();

  function setLanguage(game: Element & { textsSrc?: unknown }): void {
    if (!localesUrl || !GAME_TAGS.includes(game.localName) || game.hasAttribute('texts-src')) return;
    const current = game.textsSrc || '';
    if (current && current !== ownFiles.get(game)) return;
    const language = nearestLanguage(game).trim().toLowerCase().split(/[-_]/)[0]!;
    const url = FILE_LANGUAGES.includes(language) ? `${localesUrl}${language}.json` : '';
    // A property, since an attribute would not match what a framework rendered on the server.
    if (url !== current) ownFiles.set(game, (game.textsSrc = url));
  }

  async function load(element: Element): Promise<boolean> {
    const tag = element.localName;
    const name = SCRIPT_OF[tag]!;
    const isDefined = (): boolean => !!customElements.get(tag);
    // The script will start every game of this tag, near or not.
    [element, ...document.querySelectorAll(tag)].forEach(setLanguage);
    if (isDefined()) return true;
    if (!requests.has(name))
      requests.set(
        name,
        fetchScript(name, isDefined).catch(() => undefined),
      );
    await requests.get(name);
    requests.delete(name);
    if (!isDefined() && !warned.has(name)) {
      warned.add(name);
      console.warn(`<${tag}> ${name}.js did not load. It is tried again when the tag next comes near.`);
    }
    return isDefined();
  }

  const loadTags: LoadTags = async (parent) => (await Promise.all(tagsIn(parent).map(load))).every(Boolean);

  const nearby = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        // What is in a pop-up may show for a moment before that is defined.
        if (!isIntersecting || target.closest('game-popup:not(:defined)')) continue;
        void load(target);
        // A campaign or a kiosk may keep its parts hidden until later.
        void loadTags(target);
      }
    },
    // The newer `scrollMargin` covers boxes that scroll as well as the page. With both, the two would add up.
    { ['scrollMargin' in IntersectionObserver.prototype ? 'scrollMargin' : 'rootMargin']: '100%' },
  );

  function watch(element: Element): void {
    // A pop-up has no place on the page, and fetches its own content.
    if (element.localName === 'game-popup') void load(element);
    else {
      if (requests.has(element.localName) || customElements.get(element.localName)) setLanguage(element);
      // Observing anew reports a tag that is near already.
      nearby.unobserve(element);
      nearby.observe(element);
    }
  }

  const watchAll = (): void => tagsIn(document).forEach(watch);

  function onChange({ attributeName, addedNodes }: MutationRecord): void {
    if (attributeName) watchAll();
    for (const node of addedNodes as Iterable<Element>) {
      if (Object.hasOwn(SCRIPT_OF, node.localName)) watch(node);
      if (node.firstElementChild) tagsIn(node).forEach(watch);
    }
  }

  function start(): void {
    new MutationObserver((changes) => changes.forEach(onChange)).observe(document, {
      subtree: true,
      childList: true,
      attributeFilter: ['lang'],
    });
    addEventListener('online', watchAll);
    watchAll();
  }

  // Until the page is parsed, its own script for a tag may be still to come.
  if (document.readyState === 'loading') document.addEventListener('readystatechange', start, { once: true });
  else start();
  return loadTags;
}

const shared = (): Record<symbol, LoadTags> => document as unknown as Record<symbol, LoadTags>;

/** The first loader of a page stands. On a server, or in a test's imitation of a page, it does nothing. */
export function startLoader(source: Source): void {
  if (typeof IntersectionObserver !== 'undefined') shared()[SHARED] ??= createLoader(source);
}

export const loadTags: LoadTags = async (parent) => (await shared()[SHARED]?.(parent)) ?? true;
