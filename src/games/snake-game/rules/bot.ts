/**
 * Plays as a person does: decides two cells ahead and times each turn in advance. A turn that is
 * forgotten, early or late puts the snake somewhere else, and it runs on unsteered until the player reacts.
 */
import { humanTicks, timingErrorMs, type Bot } from '../../../core/bot.js';
import { TICK_MS, type Point } from '../../../core/math.js';
import { sameCell, type Direction, type Segment } from './grid.js';
import { nextCell } from './route.js';
import type { Board, Input } from './rules.js';
import type { Settings } from './settings.js';
import type { ItemKind } from './state.js';

const CELLS_PLANNED = 2;

export const bot: Bot<Settings, Board, Input> = (player, { settings, skill, random }) => {
  const grid = {
    columns: settings.horizontalGridSize,
    rows: settings.verticalGridSize,
    wraps: settings.walls === 'wrap',
  };
  const seenItems = new Map<ItemKind, Point & { noticedAt: number }>();
  const afterReacting = (tick: number): number => tick + humanTicks(skill.reactionMs, random);
  let {
    tick: movedAt,
    snake: [lastHead],
  } = player.snapshot();
  let steersFrom = afterReacting(movedAt);
  let plan: Segment[] = [];
  let presses: { direction: Direction; dueAt: number }[] = [];
  let fingerFreeAt = 0;

  function watch({ snake, items }: Board, tick: number): void {
    for (const { kind, x, y } of items) {
      const last = seenItems.get(kind);
      if (last?.x !== x || last.y !== y) seenItems.set(kind, { x, y, noticedAt: afterReacting(tick) });
    }
    if (sameCell(snake[0]!, lastHead!)) return;
    [lastHead, movedAt] = [snake[0], tick];
    const expected = plan.shift();
    if (expected && !sameCell(expected, snake[0]!)) [plan, steersFrom] = [[], afterReacting(tick)];
  }

  function decide({ snake, items, direction, stepMs }: Board, tick: number): void {
    const isRecovering = plan.length === 0;
    if (isRecovering) presses = [];
    const from = plan.at(-1) ?? { ...snake[0]!, heading: direction };
    const noticed = items.filter(({ kind }) => seenItems.get(kind)!.noticedAt <= tick);
    const cell = nextCell({ grid, snake, items: noticed, plan, lookahead: skill.optionsSeen }, from);
    plan.push(cell);
    if (cell.heading === from.heading || random.chance(skill.mistakeRate)) return;

    // Any press between two moves makes the same turn, so the player aims for the middle. It applies a tick later.
    const aimedAt = movedAt - 1 + (1.5 * stepMs + timingErrorMs(skill, random)) / TICK_MS;
    presses.push({ direction: cell.heading, dueAt: isRecovering ? tick : aimedAt });
  }

  return () => {
    const board = player.snapshot();
    const { tick } = board;
    if (board.over) return;
    watch(board, tick);
    while (tick >= steersFrom && plan.length < CELLS_PLANNED) decide(board, tick);
    if (presses[0] && tick >= Math.max(presses[0].dueAt, fingerFreeAt)) {
      player.act({ type: `move-${presses.shift()!.direction}` });
      fingerFreeAt = tick + humanTicks(skill.actionMs, random);
    }
  };
};
