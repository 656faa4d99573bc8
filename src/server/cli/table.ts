/** Lays rows out in aligned columns of plain text. */
export function table(rows: (string | number)[][], indent = ''): string {
  const width = (column: number): number => Math.max(...rows.map((row) => `${row[column]}`.length));
  const line = (row: (string | number)[]): string =>
    indent + row.map((cell, column) => `${cell}`.padEnd(width(column))).join('  ');
  return rows.map((row) => line(row).trimEnd()).join('\n');
}
