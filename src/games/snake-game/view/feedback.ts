/** Reacts to a run's events with particles, floating points, sounds and vibration. */
import type { Point } from '../../../core/math.js';
import { isPrizeName } from '../../../core/prizes.js';
import { createEffects, type Effects } from '../../../stage/effects.js';
import type { ViewHost } from '../../../stage/view.js';
import { effectColors } from '../art/palette.js';
import { OFFSETS, type Direction } from '../rules/grid.js';
import type { ViewEvent, ItemKind, SnakeWorld } from '../rules/state.js';
import type { ItemsView } from './pieces.js';
import type { SnakeView } from './snake.js';

interface Feedback {
  onEvent(event: ViewEvent): void;
  /** Drawn beneath the pieces, so that a burst never hides the face or what lies ahead. */
  under: Effects;
  over: Effects;
}

/** `unit` is the size of an effect, in cells. */
export function createFeedback(
  { state, settings }: SnakeWorld,
  host: ViewHost<unknown>,
  { items, snake }: { items: ItemsView; snake: SnakeView },
  unit: number,
): Feedback {
  const [under, over] = [createEffects(host, unit), createEffects(host, unit)];
  const { isPlain } = host.palette;
  const { glow, danger, shield, bursts } = effectColors(host);

  function celebrate(effects: Effects, at: Point, reach: number): void {
    effects.burst(at, {
      colors: bursts.prize,
      shape: 'confetti',
      count: reach * 9,
      reach,
      size: 0.22,
      fall: 1.5,
      seconds: 1.1,
    });
    effects.ring(at, glow, reach * 0.7);
  }

  function take(kind: ItemKind, at: Point, praise: number): void {
    if (kind === 'trap') return over.burst(at, { colors: bursts.trap, count: 22, reach: 2.6, size: 0.28 });
    host.vibrate(15);
    if (isPrizeName(kind)) return celebrate(under, at, 3.6);
    if (praise || kind === 'golden-food') celebrate(under, at, 3 + praise);
    if (praise && settings.boosters) host.sound('multiplier');
    if (!isPlain) under.ring(at, glow, 1.7);
    if (kind === 'food') {
      snake.gulp();
      under.burst(at, { colors: bursts.food, reach: 2.6, size: 0.2 });
      host.sound('eat');
    } else if (kind === 'golden-food') {
      snake.gulp();
      host.sound(kind);
    } else if (kind === 'shield') {
      under.ring(at, shield, 3);
      host.sound(kind);
      host.announce(host.text(kind));
    } else {
      under.burst(at, { colors: bursts[kind], shape: 'spark', reach: 2.8, size: 0.42 });
      host.sound(kind);
      host.banner(host.text(kind === 'speed-up' ? 'faster' : 'slower'));
    }
  }

  function floatPoints({ x, y }: Point, points: number): void {
    // The plain look's label would cut the snake in two, so it goes beside one that runs up or down.
    const isVertical = !OFFSETS[state.snake[0]!.heading].x;
    const aside = isPlain && isVertical ? (x < state.columns / 2 ? 2 : -2) * unit : 0;
    // Near the top they start below the head, or they would rise out of sight behind the HUD.
    over.float({ x: x + aside, y: y < 2 * unit ? y + 3.2 * unit : y }, `+${host.number(points)}`);
  }

  function crash(direction: Direction, { x, y }: Point): void {
    const nose = { x: x + OFFSETS[direction].x / 2, y: y + OFFSETS[direction].y / 2 };
    snake.crash(direction);
    over.shake(0.35);
    over.ring(nose, danger, 2.6);
    over.burst(nose, { colors: bursts.crash, shape: 'spark', count: 9, reach: 3.2, size: 0.45 });
    host.vibrate(120);
  }

  function breakShield(head: Point, lost: Point[]): void {
    over.shake(0.35);
    over.ring(head, shield, 4);
    for (const { x, y } of lost) under.burst({ x: x + 0.5, y: y + 0.5 }, { colors: bursts.prize, count: 4 });
    over.float(head, host.text('shield'));
    host.sound('save');
  }

  return {
    under,
    over,
    onEvent(event): void {
      const { x, y } = state.snake[0]!;
      const head = { x: x + 0.5, y: y + 0.5 };
      if (event.name === 'turn') host.sound('turn');
      if (event.name === 'won') celebrate(over, { x: state.columns / 2, y: state.rows / 2 }, 8);
      if (event.name === 'crash') crash(event.direction, head);
      if (event.name === 'save') breakShield(head, event.lost);
      if (event.name === 'flee') items.dismiss(event.item, true);
      if (event.name === 'take') {
        items.dismiss(event);
        take(event.kind, head, event.praise);
        if (event.points) floatPoints(head, event.points);
      }
    },
  };
}
