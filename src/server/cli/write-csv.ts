import { csvChunks, type Cell } from '../domain/csv.js';
import type { ExportTable } from '../domain/export.js';
import { writeOut } from './output.js';
import { withProgress } from './progress.js';

/** Writes a table to standard output, or to a file and then says how many rows it has. */
export async function writeCsv({ headings, rows }: ExportTable, path?: string): Promise<void> {
  const rowsAreOnScreen = path === undefined && process.stdout.isTTY;
  let count = 0;
  async function* countedRows(): AsyncGenerator<Cell[]> {
    for await (const row of rowsAreOnScreen ? rows : withProgress(rows, 'Rows written')) {
      count++;
      yield row;
    }
  }
  await writeOut(csvChunks(headings, countedRows()), path);
  if (path !== undefined) console.log(`Rows written to ${path}: ${count}`);
}
