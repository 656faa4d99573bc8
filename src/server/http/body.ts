/** Reads a request's JSON. Whatever would make it costly to parse or to check is refused first. */
import { BYTES_PER_CHUNK, MAX_BODY_VALUES, SPARE_BODY_CHUNKS } from '../../protocol/limits.js';
import { RequestError } from '../domain/request-error.js';
import type { Http } from './env.js';

/** Cannot come in enough chunks to matter, so it is read without a stream, which is slow to make. */
const SMALL_BODY_BYTES = 4000;

const [QUOTE, BACKSLASH, COMMA, OPEN_BRACE, OPEN_BRACKET] = Buffer.from('"\\,{[');

const badJson = (): RequestError => new RequestError('bad-json', 'The body is not valid JSON.');

const overSize = (maxBytes: number): RequestError =>
  new RequestError('too-large', `The body is over ${maxBytes} bytes.`);

/**
 * Hono's own limit believes Content-Length, and does not count chunks, each of which takes time.
 * A refused body is left unread. Cancelling it would close the connection before the answer.
 */
export async function readBytes({ req: { raw: request }, env }: Http, maxBytes: number): Promise<Uint8Array> {
  const length = Number(request.headers.get('content-length'));
  // Checked before the body is opened, so that Node can discard it and keep the connection.
  if (length > maxBytes) throw overSize(maxBytes);
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    if (env.isFromNode && length > 0 && length <= SMALL_BODY_BYTES)
      return new Uint8Array(await request.arrayBuffer());
    const reader = request.body!.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      size += read.value.length;
      if (size > maxBytes) throw overSize(maxBytes);
      if (chunks.push(read.value) > SPARE_BODY_CHUNKS + size / BYTES_PER_CHUNK)
        throw new RequestError('too-large', 'The body came in too many small chunks.');
    }
  } catch (error) {
    // There is no body, or the upload broke off.
    throw error instanceof RequestError ? error : badJson();
  }
  return Buffer.concat(chunks);
}

/** Outside a string, a comma or an opening bracket comes before each value, however deeply it is nested. */
function countValues(json: Uint8Array): number {
  let count = 0;
  let isInString = false;
  for (let index = 0; index < json.length; index++) {
    const byte = json[index];
    if (byte === QUOTE) isInString = !isInString;
    else if (byte === BACKSLASH) index++;
    else if (!isInString && (byte === COMMA || byte === OPEN_BRACE || byte === OPEN_BRACKET)) count++;
  }
  return count;
}

/** Text is cheap to parse, while each value is an allocation and perhaps a validation error. */
export function parseJson(json: Uint8Array): unknown {
  if (countValues(json) > MAX_BODY_VALUES)
    throw new RequestError('bad-request', `The body holds over ${MAX_BODY_VALUES} values.`);
  try {
    return JSON.parse(new TextDecoder().decode(json));
  } catch {
    throw badJson();
  }
}
