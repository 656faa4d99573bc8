/** The events of every game, and their delivery to the page. */
import type { Detail } from '../core/game.js';
import type { PrizeName } from '../core/prizes.js';

/** In the `detail` of every event. */
export interface CommonDetail {
  /** The game's tag. */
  game: string;
  runId: string;
  score: number;
  /** Game time, without pauses. */
  elapsedMs: number;
}

export interface PrizeDetail {
  prize: PrizeName;
  points: number;
}

/** What each event adds to `detail`. */
export interface SharedEvents {
  /** The first frame is drawn and Start works. */
  GameReady: object;
  /** Before a new run. Cancelable; `event.waitUntil(promise)` holds it for up to 10 s, and the promise may give `{ seed, settings }`. */
  GameStarting: object;
  /** A new run began. */
  GameStarted: object;
  /** The run was paused, by the player or the page, or because it can no longer be seen. */
  GamePaused: object;
  /** A paused run goes on. */
  GameResumed: object;
  /** A run in progress was stopped. It keeps its prizes. */
  GameStopped: { prizes: PrizeName[] };
  /** Points were earned. */
  ScoreChanged: { points: number };
  /** The score reached `goal`, once in a run. That is `goal-score`, or without one a friend's `challenge`. */
  GoalReached: { goal: number; challenge: boolean };
  /** The first prize was taken. */
  PrizeOneCollected: PrizeDetail;
  /** The second prize was taken. */
  PrizeTwoCollected: PrizeDetail;
  /** The third prize was taken. */
  PrizeThreeCollected: PrizeDetail;
  /** Follows each of the three prize events. */
  PrizeCollected: PrizeDetail;
  /** Fires exactly once for each run that ends. */
  GameOver: { reason: string; prizes: PrizeName[]; bestScore: number; newBest: boolean };
  /** Something was wrong, and the game went on. */
  GameWarning: { message: string; attribute?: string; url?: string };
}

/** What a promise handed to `waitUntil` may give, for that run only. */
export interface RunOptions {
  seed?: string;
  settings?: Record<string, unknown>;
}

export type GameStartingEvent = CustomEvent<CommonDetail> & {
  waitUntil(promise: PromiseLike<RunOptions | void> | PromiseLike<unknown>): void;
};

/** Event objects by name, for a game whose own events are `Own`. */
export type GameEventMap<Own = object> = {
  [Name in keyof (SharedEvents & Own)]: Name extends 'GameStarting'
    ? GameStartingEvent
    : CustomEvent<CommonDetail & (SharedEvents & Own)[Name]>;
};

export interface PendingEvent {
  name: string;
  detail: Detail;
}

const createEvent = ({ name, detail }: PendingEvent, cancelable = false): CustomEvent =>
  new CustomEvent(name, { detail, bubbles: true, composed: true, cancelable });

export interface EventQueue {
  /** Events that a listener causes are queued behind those already due, so that every listener sees one order. */
  send(...events: PendingEvent[]): void;
  /** Fires the queued events, even from inside a listener. */
  flush(): void;
}

export function createEventQueue(target: EventTarget): EventQueue {
  const queue: PendingEvent[] = [];
  let isSending = false;
  function flush(): void {
    while (queue.length) target.dispatchEvent(createEvent(queue.shift()!));
  }
  return {
    flush,
    send(...events): void {
      queue.push(...events);
      if (isSending) return;
      isSending = true;
      flush();
      isSending = false;
    },
  };
}

/** Fires `GameStarting`. Returns what its listeners wait for, or null if one of them cancelled it. */
export function dispatchGameStarting(target: EventTarget, detail: Detail): unknown[] | null {
  const promises: unknown[] = [];
  const event = Object.assign(createEvent({ name: 'GameStarting', detail }, true), {
    waitUntil(promise: unknown): void {
      // A rejection cancels the start. It must not reach the page as unhandled even if nothing awaits it.
      Promise.resolve(promise).catch(() => undefined);
      promises.push(promise);
    },
  });
  return target.dispatchEvent(event) ? promises : null;
}
