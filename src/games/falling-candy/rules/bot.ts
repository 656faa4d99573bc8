/**
 * Plays as a person does: sees the pair, compares a few places for it, then turns, steers and drops it press by
 * press. The pair falls meanwhile, so a slow player runs out of room.
 */
import { humanTicks, type Bot } from '../../../core/bot.js';
import { range } from '../../../core/math.js';
import { earnedBy, EMPTY_CASE_CANDIES, withBlasts, type Booster } from './boosters.js';
import { findLines, without, type Stacks } from './lines.js';
import type { Board, Input } from './rules.js';
import { entryColumn, type Settings } from './settings.js';

interface Piece {
  kind: number;
  hasPrize?: boolean;
  booster?: Booster;
}

/** The pivot's column, and the quarter turns from upright. */
interface Place {
  column: number;
  turns: number;
}

/** Where the other half is, across from the pivot, after each number of turns. */
const REACH = [0, 1, 0, -1];
const UPSIDE_DOWN = 2;
const VALUES = {
  cleared: 4,
  booster: 12,
  prize: 60,
  neighbour: 3,
  besidePrize: 12,
  crowding: -0.15,
  blockedEntry: -1000,
};
const POLL_TICKS = 4;

const boosterAt = (
  { boardBoosters }: Pick<Board, 'boardBoosters'>,
  column: number,
  row: number,
): Booster | undefined => boardBoosters?.find((cell) => cell.column === column && cell.row === row)?.booster;

const stacksOf = ({ board, boardPrizes, boardBoosters }: Board): Stacks<Piece> =>
  board[0]!.map((_, column) =>
    board
      .map((kinds, row) => ({
        kind: kinds[column] ?? 0,
        hasPrize: boardPrizes.some((cell) => cell.column === column && cell.row === row),
        booster: boosterAt({ boardBoosters }, column, row),
      }))
      .filter(({ kind }) => kind)
      .reverse(),
  );

/** The stacks with the pair put down, and how much its halves touch their own kinds there. */
function tryPlace(
  before: Stacks<Piece>,
  pair: Piece[],
  { column, turns }: Place,
): { stacks: Stacks<Piece>; adjacency: number } {
  const stacks = before.map((stack) => [...stack]);
  let adjacency = 0;
  for (const half of turns === UPSIDE_DOWN ? [1, 0] : [0, 1]) {
    const [at, { kind, booster }] = [column + half * REACH[turns]!, pair[half]!];
    const height = stacks[at]!.push({ kind, booster }) - 1;
    for (const other of [before[at - 1]?.[height], before[at + 1]?.[height], before[at]![height - 1]])
      if (other?.kind === kind) adjacency += other.hasPrize ? VALUES.besidePrize : VALUES.neighbour;
  }
  return { stacks, adjacency };
}

/** What the combo would earn, less the danger of what it leaves. */
function outcomeValue(stacks: Stacks<Piece>, settings: Settings): number {
  let value = 0;
  for (let combo = 1; findLines(stacks, settings.matchSize).length > 0; combo++) {
    const placed = stacks.map((stack, column) =>
      stack.map((piece, height) => ({ ...piece, column, row: -height })),
    );
    const lines = findLines(placed, settings.matchSize);
    const cleared = withBlasts(placed, lines.flat());
    const earned = earnedBy(settings.boosters ? lines : [], settings.matchSize);
    for (const { hasPrize } of cleared) value += VALUES.cleared * combo + (hasPrize ? VALUES.prize : 0);
    for (const [piece, booster] of earned) Object.assign(piece, { booster, hasPrize: false });
    value += VALUES.booster * earned.size;
    stacks = without(
      placed,
      cleared.filter((piece) => !earned.has(piece)),
    );
  }
  if (settings.boosters && !stacks.flat().length) value += VALUES.cleared * EMPTY_CASE_CANDIES;
  for (const { length } of stacks) value += VALUES.crowding * length * length;
  const isBlocked = stacks[entryColumn(settings)]!.length > settings.verticalGridSize - 2;
  return value + (isBlocked ? VALUES.blockedEntry : 0);
}

export const bot: Bot<Settings, Board, Input> = (player, { settings, skill, random }) => {
  let waitTicks = 0;
  /** The board on which the present pair was first seen. It changes only when a pair lands. */
  let seenBoard = '';
  let presses: Input['type'][] = [];

  function choose(board: Board): Input['type'][] {
    const stacks = stacksOf(board);
    const pivot = board.pair![0]!;
    const pair = board.pair!.map((half) => ({ ...half, booster: boosterAt(board, half.column, half.row) }));
    const isOpen = (column: number): boolean =>
      stacks
        .slice(Math.min(column, pivot.column), Math.max(column, pivot.column) + 1)
        .every(({ length }) => length < settings.verticalGridSize - pivot.row);
    const options = range(stacks.length)
      .flatMap((column) => range(REACH.length).map((turns) => ({ column, turns })))
      .filter(
        ({ column, turns }) =>
          stacks[column + REACH[turns]!] && isOpen(column) && isOpen(column + REACH[turns]!),
      )
      .map((place) => ({ ...place, ...tryPlace(stacks, pair, place) }));
    // Places beside the same kind are considered first, and those beside a prize before all.
    const priorityOf = (adjacency: number): number =>
      adjacency >= VALUES.besidePrize ? 2 : Math.sign(adjacency);
    const seen = random
      .shuffle(options)
      .sort((one, other) => priorityOf(other.adjacency) - priorityOf(one.adjacency))
      .slice(0, skill.optionsSeen)
      .map((option) => ({ ...option, value: option.adjacency + outcomeValue(option.stacks, settings) }))
      .sort((one, other) => other.value - one.value);
    const { column, turns } = random.chance(skill.mistakeRate) ? random.pick(options)! : seen[0]!;
    return [
      ...Array<Input['type']>(turns).fill('rotate'),
      ...Array<Input['type']>(Math.abs(column - pivot.column)).fill(
        column < pivot.column ? 'move-left' : 'move-right',
      ),
      'hard-drop',
    ];
  }

  return () => {
    if (--waitTicks > 0) return;
    const board = player.snapshot();
    const thisBoard = board.pair && !board.over ? board.board.join() : '';
    if (!thisBoard || thisBoard !== seenBoard) {
      seenBoard = thisBoard;
      presses = [];
      waitTicks = thisBoard ? humanTicks(skill.reactionMs + skill.searchMs, random) : POLL_TICKS;
      return;
    }
    if (presses.length === 0) presses = choose(board);
    player.act({ type: presses.shift()! });
    if (presses.length === 0) seenBoard = '';
    waitTicks = humanTicks(skill.actionMs, random);
  };
};
