/** Fetches a small JSON file, once for all the elements on a page that name it. */
import type { Scope } from './scope.js';

const LARGEST_BYTES = 256_000;
const REQUEST_SIGNAL = 'arcade-elements:json';

export interface JsonFile {
  json?: unknown;
  /** Its address after any redirect. */
  base?: string;
  /** Why there is no `json`, as the rest of a sentence. */
  problem?: string;
}

export interface JsonRequest {
  url: string;
  file?: Promise<JsonFile>;
}

export async function fetchJson(url: string): Promise<JsonFile> {
  let problem = 'could not be fetched (check its URL, CORS and connect-src)';
  try {
    const response = await fetch(url);
    if (!response.ok) return { problem: `could not be fetched (HTTP ${response.status})` };
    let size = 0;
    // Counted as it arrives, since Content-Length may be absent or give the compressed size.
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream): void {
        size += chunk.length;
        if (size > LARGEST_BYTES) stream.error((problem = 'is over 256 kB'));
        else stream.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(limit)).arrayBuffer();
    problem = 'is not valid JSON in UTF-8';
    return { json: JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)), base: response.url };
  } catch {
    return { problem };
  }
}

/** Asks the page's other elements first. An event reaches those of other scripts too, with no global to share. */
export function requestJson(page: Document, url: string): Required<JsonRequest> {
  const detail: JsonRequest = { url };
  page.dispatchEvent(new CustomEvent(REQUEST_SIGNAL, { detail }));
  return { url, file: detail.file ?? fetchJson(url) };
}

/** Gives an element's request to the others that ask for the same URL. */
export function shareJson(scope: Scope, own: () => JsonRequest | undefined): void {
  scope.listen(scope.window.document, REQUEST_SIGNAL, (event) => {
    const asked = (event as CustomEvent<JsonRequest>).detail;
    if (asked.url === own()?.url) asked.file = own()!.file;
  });
}
