/** The case's contents as stacks: one list for each column, from the floor up, so nothing can float. */
export type Stacks<Piece> = Piece[][];

/** Every whole line of `size` or more alike, across or down. */
export function findLines<Piece extends { kind: number }>(stacks: Stacks<Piece>, size: number): Piece[][] {
  const lines: Piece[][] = [];
  stacks.forEach((stack, column) =>
    stack.forEach(({ kind }, height) => {
      for (const up of [0, 1]) {
        const at = (step: number): Piece | undefined =>
          stacks[column + (1 - up) * step]?.[height + up * step];
        const line: Piece[] = [];
        while (at(line.length)?.kind === kind) line.push(at(line.length)!);
        if (line.length >= size && at(-1)?.kind !== kind) lines.push(line);
      }
    }),
  );
  return lines;
}

export const without = <Piece>(stacks: Stacks<Piece>, gone: Piece[]): Stacks<Piece> =>
  stacks.map((stack) => stack.filter((piece) => !gone.includes(piece)));
