/** What a game's rules are: a table of settings and a few functions over one state. */
import { docsOnly } from './docs-only.js';
import type { Warning } from './parse.js';
import type { PrizeWorld } from './prizes.js';
import type { Random } from './random.js';
import { whole, type NumberSetting, type Table, type Values } from './settings.js';

export const maxSeconds = (defaultValue = 3600): NumberSetting =>
  whole('seconds', {
    default: defaultValue,
    min: 5,
    max: 3600,
    group: 'play',
    about: docsOnly(
      'Seconds of play, after which the run ends with reason `time`. Shown as a clock when set.',
    ),
  });

export type Detail = Record<string, unknown>;

/** Everything about one run. The rules change it in place; views only read it. */
export interface World<Settings = unknown, State = unknown, ViewEvent = unknown> extends PrizeWorld {
  readonly settings: Settings;
  readonly random: Random;
  /** What happened in the last tick and where, for the view. Unlike emitted events, these are not public. */
  viewEvents: ViewEvent[];
  state: State;
  /** The number of the tick that is running, or that ran last. */
  tick: number;
  /** Why the run ended. Setting it ends the run after this tick. */
  reason: string | null;
  emit(name: string, detail?: Detail): void;
}

/**
 * One type of input. It travels as its type and one whole number, which is all that a replay keeps.
 * Inputs take effect in the order given, so one that waits holds back those behind it.
 */
export interface InputRule<W> {
  /** Turns the input's fields into its number, or null to ignore it. Without `read` the number is 0. */
  read?(input: Detail, world: W): number | null;
  /** Returns false, having changed nothing, for an illegal input. A forged replay can hold any number. */
  apply(world: W, value: number): boolean;
  /** The fewest ticks between two that count. */
  gap?: number;
  /** A newer input takes the place of one that still waits. */
  latestWins?: boolean;
}

/** What no player can exceed. These may be far too high, but never too low. */
export interface Limits {
  /** Without the prizes' points. */
  score: number;
  seconds: number;
  /** The attribute to blame if `score` is 0, and its value. */
  scoreSetting: [attribute: string, value: number];
  /** Anything else that spoils every run. */
  warnings?: Warning[];
}

export interface Rules<T extends Table = Table, State = unknown, ViewEvent = unknown, Board = object> {
  tag: string;
  /** Raised by any change to a run's outcome. */
  revision: number;
  /** The rule settings, `maxSeconds` and the prizes' among them. */
  settings: T;
  /** Corrects, in place, combinations that cannot work. A second call must change nothing. */
  reconcile?(settings: Values<T>): Warning[];
  /** For warnings only, so a change to it needs no new revision. */
  limits(settings: Values<T>): Limits;
  /** By type. Replays refer to these by position, so add new ones at the end. */
  inputs: Record<string, InputRule<World<Values<T>, State, ViewEvent>>>;
  createState(settings: Values<T>, random: Random): State;
  /** Finishes the first board once the world exists, as by adding prizes that appear at once. */
  start(world: World<Values<T>, State, ViewEvent>): void;
  step(world: World<Values<T>, State, ViewEvent>): void;
  /** The board as plain JSON, sharing nothing with the state. */
  snapshot(world: World<Values<T>, State, ViewEvent>): Board;
  /** What `GameOver` adds for this game. */
  result?(world: World<Values<T>, State, ViewEvent>): Detail;
}

export type Snapshot<Board = object> = { tick: number; score: number; over: boolean } & Board;

export interface RunEvent {
  name: string;
  detail: { game: string; score: number; elapsedMs: number } & Detail;
}
