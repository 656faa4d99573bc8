/** Fetches a model, and stops as soon as it is too large. */
import { Refusal } from './refusal.js';

export const MAX_MODEL_BYTES = 5_000_000;

function refuseUnreachable(): never {
  throw new Refusal('could not be fetched (from another origin it needs CORS headers)');
}

export async function download(url: string, signal: AbortSignal): Promise<ArrayBuffer> {
  const response = await fetch(url, { signal }).catch(refuseUnreachable);
  if (!response.ok) throw new Refusal(`could not be fetched (HTTP ${response.status})`);
  const reader = response.body!.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let bytes = 0; bytes <= MAX_MODEL_BYTES;) {
    const { done, value } = await reader.read().catch(refuseUnreachable);
    if (done) return new Blob(chunks).arrayBuffer();
    chunks.push(value);
    bytes += value.length;
  }
  await reader.cancel();
  throw new Refusal('is over 5 MB');
}
