/**
 * Plays as a person does: takes in the new board, compares a few groups, and taps the largest.
 * A slip of the finger lands on the cell beside it. It fires a booster, and a pair before a single one,
 * unless it has seen a group that would leave another. That one it leaves as near the first as it can.
 */
import { humanTicks, type Bot } from '../../../core/bot.js';
import { range } from '../../../core/math.js';
import { GROUP_SIZES } from './boosters.js';
import { groupAt } from './groups.js';
import type { Board, Input } from './rules.js';
import type { Settings } from './settings.js';

export const bot: Bot<Settings, Board, Input> = (player, { settings, skill, random }) => {
  const { horizontalGridSize: columns, verticalGridSize: rows, minGroupSize } = settings;
  const cells = range(columns * rows);
  const lookTicks = (): number => humanTicks(skill.reactionMs + skill.searchMs, random);
  let waitTicks = lookTicks();

  function choose({ board, boardPrizes, boardBoosters = [] }: Board): number {
    const kinds = ([] as number[]).concat(...board);
    // A group with a prize beats any other.
    const prizeCell = boardPrizes
      .map(({ column, row }) => row * columns + column)
      .find((cell) => groupAt(kinds, columns, cell).length >= minGroupSize);
    if (prizeCell !== undefined) return prizeCell;
    const seen = new Set<number>();
    let best: number[] = [];
    let options = 0;
    for (const cell of random.shuffle(cells)) {
      if (seen.has(cell) || !kinds[cell]) continue;
      const group = groupAt(kinds, columns, cell);
      if (group.length < minGroupSize) continue;
      for (const member of group) seen.add(member);
      if (group.length > best.length) best = group;
      if (++options === skill.optionsSeen) break;
    }
    const stepsToBooster = (cell: number): number =>
      Math.min(
        cells.length,
        ...boardBoosters.map(
          ({ column, row }) =>
            Math.abs((cell % columns) - column) + Math.abs(Math.floor(cell / columns) - row),
        ),
      );
    if (best.length >= GROUP_SIZES[0]!)
      return best.sort((one, other) => stepsToBooster(one) - stepsToBooster(other))[0]!;
    const [boosters = best] = boardBoosters
      .map(({ column, row }) => groupAt(kinds, columns, row * columns + column))
      .sort((one, other) => other.length - one.length);
    return boosters[0]!;
  }

  return () => {
    if (--waitTicks > 0) return;
    const board = player.snapshot();
    if (board.over) return;
    const cell = choose(board);
    const input: Input = { type: 'pop', column: cell % columns, row: Math.floor(cell / columns) };
    if (random.chance(skill.mistakeRate))
      input[random.chance(0.5) ? 'column' : 'row'] += random.chance(0.5) ? 1 : -1;
    player.act(input);
    waitTicks = lookTicks();
  };
};
