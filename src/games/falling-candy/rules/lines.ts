/** The case's contents as stacks: one list for each column, from the floor up, so nothing can float. */
export type Stacks<Piece> = Piece[][];

/** Every piece in a line of `size` or more alike, across or down. A piece in two lines is there once. */
export function findLines<Piece extends { kind: number }>(stacks: Stacks<Piece>, size: number): Piece[] {
  const found = new Set<Piece>();
  const follow = (column: number, height: number, across: number, up: number): void => {
    const { kind } = stacks[column]![height]!;
    let length = 1;
    while (stacks[column + across * length]?.[height + up * length]?.kind === kind) length++;
    if (length >= size) while (length--) found.add(stacks[column + across * length]![height + up * length]!);
  };
  stacks.forEach((stack, column) => {
    for (let height = 0; height < stack.length; height++) {
      follow(column, height, 1, 0);
      follow(column, height, 0, 1);
    }
  });
  return [...found];
}

export const without = <Piece>(stacks: Stacks<Piece>, gone: Piece[]): Stacks<Piece> =>
  stacks.map((stack) => stack.filter((piece) => !gone.includes(piece)));
