/** The leads on the device, as a file for a spreadsheet. */
import type { QueuedRequest } from './queue-store.js';

/** A leading apostrophe keeps a spreadsheet from running a visitor's text as a formula. */
const cell = (text: string): string => `"${text.replace(/^(?=\s*[=+\-@])/, "'").replaceAll('"', '""')}"`;

export function leadsCsv(leads: QueuedRequest[]): string {
  const names = [...new Set(leads.flatMap(({ fields }) => Object.keys(fields!)))];
  const rows = leads.map(({ at, refused, fields }) => [
    new Date(at).toISOString(),
    refused ? `refused: ${refused}` : 'waiting',
    ...names.map((name) => (Object.hasOwn(fields!, name) ? [fields![name]].flat().join(', ') : '')),
  ]);
  // Without a byte-order mark, Excel does not read UTF-8.
  return `\ufeff${[['time', 'status', ...names], ...rows].map((row) => `${row.map(cell).join()}\r\n`).join('')}`;
}
