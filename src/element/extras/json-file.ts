/** Reads a small JSON file. */

const LARGEST_BYTES = 256_000;

export interface JsonFile {
  json?: unknown;
  /** Its address after any redirect. */
  base?: string;
  /** Why there is no `json`, as the rest of a sentence. */
  problem?: string;
}

export async function readJson(request: Promise<Response>): Promise<JsonFile> {
  let problem = 'could not be loaded';
  try {
    const response = await request;
    if (!response.ok) return { problem: `${problem} (${response.status})` };
    let size = 0;
    // Counted as it arrives, since Content-Length may be absent or give the compressed size.
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream): void {
        size += chunk.length;
        if (size > LARGEST_BYTES) stream.error((problem = 'is over 256 kB'));
        else stream.enqueue(chunk);
      },
    });
    const bytes = await new Response(response.body!.pipeThrough(limit)).arrayBuffer();
    problem = 'is not JSON in UTF-8';
    return { json: JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)), base: response.url };
  } catch {
    return { problem };
  }
}
