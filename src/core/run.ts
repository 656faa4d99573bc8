/** One run of any game: paces and records its inputs, counts its ticks and ends it. */
import type { Rules, RunEvent, Snapshot, World } from './game.js';
import { isRecord, secondsToTicks, ticksToMs } from './math.js';
import { MAX_INPUTS, writeMoves, type Move } from './moves.js';
import { createPrizes } from './prizes.js';
import { createRandom } from './random.js';
import type { Table, Values } from './settings.js';

export const REPLAY_VERSION = 1;

/** Longer than any chain or burst of taps that a person can give. */
const MAX_WAITING = 512;

export interface Replay {
  version: number;
  game: string;
  revision: number;
  seed: string;
  settings: Values<Table>;
  ticks: number;
  inputs: string;
}

export interface Run<Board = object, Input = unknown> {
  /** Gives an input, which applies in the next tick. One that is malformed or illegal is ignored. */
  act(input: Input): void;
  /** Plays one tick of 1/60 s and returns what happened in it. */
  step(): RunEvent[];
  snapshot(): Snapshot<Board>;
  replay(): Replay;
}

export interface OpenRun<Board = object> extends Run<Board> {
  readonly world: World<Values<Table>>;
}

/** `given` must already be parsed. With `script`, the run plays those moves as their ticks come. */
export function openRun<Board>(
  rules: Rules<Table, unknown, unknown, Board>,
  seed: string,
  given: Values<Table>,
  script: readonly Move[] = [],
): OpenRun<Board> {
  const settings = { ...given };
  rules.reconcile?.(settings);
  const types = Object.keys(rules.inputs);
  const inputRules = types.map((type) => rules.inputs[type]!);
  const lastTick = secondsToTicks(settings.maxSeconds as number);
  const nextAllowedTick = types.map(() => 0);
  const waiting: Omit<Move, 'tick'>[] = [];
  const played: Move[] = [];
  let scripted = 0;
  let events: RunEvent[] = [];

  const random = createRandom(`board:${seed}`);
  const prizeRandom = createRandom(`prizes:${seed}`);
  const world: World<Values<Table>> = {
    settings,
    random,
    prizeRandom,
    prizes: createPrizes(settings, prizeRandom),
    prizesTaken: [],
    viewEvents: [],
    state: rules.createState(settings, random),
    tick: 0,
    score: 0,
    reason: null,
    emit(name, detail) {
      events.push({
        name,
        detail: { game: rules.tag, score: world.score, elapsedMs: ticksToMs(world.tick), ...detail },
      });
    },
    award(points, names, detail) {
      world.score += points;
      for (const name of names) world.emit(name, { ...detail, points });
      if (points) world.emit('ScoreChanged', { points });
    },
  };
  rules.start(world);

  function enqueue({ type, value }: Omit<Move, 'tick'>): void {
    const last = waiting.at(-1);
    if (last?.type === type && inputRules[type]!.latestWins) last.value = value;
    else if (waiting.length < MAX_WAITING) waiting.push({ type, value });
  }

  function applyWaiting(): void {
    while (waiting[0] && world.tick >= nextAllowedTick[waiting[0].type]! && !world.reason) {
      const { type, value } = waiting.shift()!;
      const rule = inputRules[type]!;
      if (played.length === MAX_INPUTS || !rule.apply(world, value)) continue;
      played.push({ tick: world.tick, type, value });
      nextAllowedTick[type] = world.tick + (rule.gap ?? 0);
    }
  }

  return {
    world,
    act(input): void {
      if (world.reason || !isRecord(input)) return;
      const type = types.indexOf(input.type as string);
      const rule = inputRules[type];
      const value = rule?.read ? rule.read(input, world) : 0;
      if (rule && value !== null) enqueue({ type, value: value + 0 });
    },
    step(): RunEvent[] {
      world.viewEvents = [];
      if (world.reason) return [];
      events = [];
      world.tick++;
      while (script[scripted]?.tick === world.tick) enqueue(script[scripted++]!);
      applyWaiting();
      if (!world.reason) rules.step(world);
      if (world.tick >= lastTick) world.reason ??= 'time';
      if (world.reason) {
        world.emit('GameOver', {
          reason: world.reason,
          prizes: [...world.prizesTaken],
          ...rules.result?.(world),
        });
      }
      return events;
    },
    snapshot: () => ({
      tick: world.tick,
      score: world.score,
      over: !!world.reason,
      ...rules.snapshot(world),
    }),
    replay: () => ({
      version: REPLAY_VERSION,
      game: rules.tag,
      revision: rules.revision,
      seed,
      settings: { ...settings },
      ticks: world.tick,
      inputs: writeMoves(played),
    }),
  };
}
