/** The models that one element's settings name. Each is fetched once, when 3D first needs it. */
import type { StyledSet } from '../candy/candy.js';
import type { Stage3dHost } from '../candy/painter-3d.js';
import { loadModelsModule } from './load-models.js';
import type { Model } from './models/model.js';

const ATTRIBUTES = ['one', 'two', 'three', 'four', 'five'].map((kind) => `candy-${kind}-model`);

export interface ModelStore {
  /** What has loaded for each kind. It fetches new addresses, and drops those no longer set. */
  of(set: StyledSet): (Model | undefined)[];
  dispose(): void;
}

interface Entry {
  request: AbortController;
  model?: Model;
}

export function createModelStore(host: Stage3dHost, onLoad: () => void): ModelStore {
  const entries = new Map<string, Entry>();

  async function load(url: string, attribute: string, entry: Entry): Promise<void> {
    const { signal } = entry.request;
    const module = await loadModelsModule().catch(() => undefined);
    const result = module
      ? await module.loadModel(url, signal)
      : 'needs arcade-models.js, which did not arrive';
    if (signal.aborted) return;
    if (typeof result === 'string') {
      const message = `The model ${url} ${result}; using the candy's image or built-in art.`;
      return host.warn({ message, attribute, url });
    }
    entry.model = result;
    onLoad();
  }

  function keepOnly(urls: unknown[]): void {
    for (const [url, { request }] of entries) if (!urls.includes(url) && entries.delete(url)) request.abort();
  }

  return {
    of({ candies }): (Model | undefined)[] {
      keepOnly(candies.map(({ model }) => model));
      return candies.map(({ model: url }, index) => {
        if (!url) return undefined;
        if (!entries.has(url)) {
          entries.set(url, { request: new AbortController() });
          void load(url, ATTRIBUTES[index]!, entries.get(url)!);
        }
        return entries.get(url)!.model;
      });
    },
    dispose: () => keepOnly([]),
  };
}
