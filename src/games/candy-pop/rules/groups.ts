/** Groups on a grid of kinds, kept row by row in one list. A cell is a place in that list. */

/** The cells joined to `first` up, down, left and right, nearest first. The search stops at `enough`. */
export function groupAt(
  kinds: readonly number[],
  columns: number,
  first: number,
  enough = Infinity,
): number[] {
  const group = [first];
  const join = (cell: number): void => {
    if (kinds[cell] === kinds[first] && !group.includes(cell)) group.push(cell);
  };
  for (const cell of group) {
    if (group.length >= enough) break;
    if (cell % columns > 0) join(cell - 1);
    if (cell % columns < columns - 1) join(cell + 1);
    if (cell >= columns) join(cell - columns);
    if (cell + columns < kinds.length) join(cell + columns);
  }
  return group;
}
