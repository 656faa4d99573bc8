/** A running count on one line of a terminal. A pipe or a log file gets none of it. */
const REDRAW_MS = 100;

export async function* withProgress<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  label: string,
  terminal: Pick<NodeJS.WriteStream, 'isTTY' | 'write'> = process.stderr,
): AsyncGenerator<Item> {
  if (!terminal.isTTY) return yield* items;
  const draw = (text: string): boolean => terminal.write(`\r\x1b[K${text}`);
  let count = 0;
  let drawnAt = -Infinity;
  try {
    for await (const item of items) {
      count++;
      if (performance.now() - drawnAt >= REDRAW_MS) {
        drawnAt = performance.now();
        draw(`${label}: ${count.toLocaleString('en')}`);
      }
      yield item;
    }
  } finally {
    draw('');
  }
}
