import { format } from 'prettier';
import { table } from '../../scripts/generate/markdown.js';
import { median } from '../measure.js';

/** `BENCH_ROUNDS=1` gives a quick, rough look. */
export function rounds(): number {
  const count = Number(process.env.BENCH_ROUNDS ?? 5);
  if (!Number.isInteger(count) || count < 1) throw new Error('BENCH_ROUNDS must be a whole number from 1.');
  return count;
}

export const percentile = (values: readonly number[], share: number): number =>
  [...values].sort((one, other) => one - other)[Math.ceil(values.length * share) - 1]!;

/** The median, and the range. */
export const spread = (values: readonly number[]): string =>
  `${median(values).toFixed()} (${Math.min(...values).toFixed()}–${Math.max(...values).toFixed()})`;

/** A table's cell for a figure with a target. A miss is bold, and fails the table that holds it. */
export interface CheckedCell {
  text: string;
  isMet: boolean;
}

export const checkLimit = (value: number, limit: number, text = value.toFixed(2)): CheckedCell => ({
  text,
  isMet: value <= limit,
});

/** Prints Markdown for docs/performance.md, and returns whether every target in it is met. */
export async function printTable(head: string[], rows: (string | CheckedCell)[][]): Promise<boolean> {
  const textOf = (cell: string | CheckedCell): string =>
    typeof cell === 'string' ? cell : cell.isMet ? cell.text : `**${cell.text}, missed**`;
  const markdown = table(
    head,
    rows.map((row) => row.map(textOf)),
  );
  console.log(`\n${await format(markdown, { parser: 'markdown' })}`);
  return rows.flat().every((cell) => typeof cell === 'string' || cell.isMet);
}
