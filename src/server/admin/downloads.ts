/** Answers with a file that the browser saves. */
import { Readable } from 'node:stream';
import { getMimeType } from 'hono/utils/mime';
import { csvChunks } from '../domain/csv.js';
import type { ExportTable } from '../domain/export.js';

/** `name` is made of a campaign's or a draw's name, which need no escaping. */
export const download = (name: string, body: string | ReadableStream): Response =>
  new Response(body, {
    headers: {
      'content-type': getMimeType(name) ?? 'application/octet-stream',
      'content-disposition': `attachment; filename="${name}"`,
    },
  });

/** Rows are read as fast as the browser takes them. */
export function downloadCsv(name: string, { headings, rows }: ExportTable): Response {
  const bytes = Readable.from(csvChunks(headings, rows), { objectMode: false });
  return download(name, Readable.toWeb(bytes) as ReadableStream);
}
