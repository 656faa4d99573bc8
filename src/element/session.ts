/** A game's state machine, from ready to over, and the run on its board. */
import { randomId } from '../browser/random-id.js';
import type { PlayerStorage } from '../browser/storage.js';
import type { Detail, Rules, RunEvent } from '../core/game.js';
import { isRecord, ticksToMs } from '../core/math.js';
import { parseSetting, parseSettings, type Warning } from '../core/parse.js';
import { PRIZE_NAMES, withoutPrizes, type PrizeName } from '../core/prizes.js';
import { openReplay } from '../core/replay.js';
import { openRun, type OpenRun } from '../core/run.js';
import { bestScoreKey } from '../core/stored-settings.js';
import { readChallenge } from './challenge-link.js';
import type { Configuration } from './configuration.js';
import { dispatchGameStarting, createEventQueue, type EventQueue, type PendingEvent } from './events.js';
import type { GameState } from './game-state.js';
import { Goal } from './goal.js';
import { sharedSettings } from './settings.js';

export interface SessionHost {
  element: EventTarget;
  rules: Rules;
  configuration: Configuration;
  storage: PlayerStorage;
  warn(warning: Warning): void;
  /** Each is called before the page hears of it. */
  onState(state: GameState): void;
  onTick(events: readonly RunEvent[]): void;
}

/** `bestKey` marks a challenge's run, whose best score counts with those of the page's usual runs. */
type BoardRun = OpenRun & { bestKey?: string };

const START_TIMEOUT_MS = 10_000;

export class Session {
  state: GameState = 'ready';
  newBest = false;
  /** The last run that was started or watched. */
  lastRun: OpenRun | undefined;
  readonly goal: Goal;
  readonly #host: SessionHost;
  readonly #eventQueue: EventQueue;
  /** The run on the board, unless that is the preview. `watchTicks` marks a replay, and is its length. */
  #current: { run: BoardRun; id: string; watchTicks?: number } | undefined;
  /** The next run at tick 0, so that the start screen shows the real board. */
  #preview: BoardRun | undefined;
  #next = { id: randomId(), seed: randomId() };
  /** A challenge link's, until the first run has begun. */
  #linkSeed: string | undefined;
  #startTimeout: ReturnType<typeof setTimeout> | undefined;
  #isDispatchingStart = false;
  #hiddenPrizes: readonly PrizeName[] = [];

  constructor(host: SessionHost) {
    this.#host = host;
    this.#eventQueue = createEventQueue(host.element);
    const challenge = readChallenge(host.rules.tag, location.search);
    this.goal = new Goal(host.configuration.values, challenge);
    this.#linkSeed = challenge?.seed;
  }

  get run(): BoardRun {
    return (
      this.#current?.run ?? (this.#preview ??= this.#open([{ settings: withoutPrizes(this.#hiddenPrizes) }]))
    );
  }

  get hiddenPrizes(): readonly PrizeName[] {
    return this.#hiddenPrizes;
  }

  set hiddenPrizes(prizes: readonly PrizeName[]) {
    if (String(prizes) !== String(this.#hiddenPrizes)) this.#preview = undefined;
    this.#hiddenPrizes = prizes;
  }

  get runId(): string {
    return this.state === 'starting' ? this.#next.id : (this.#current ?? this.#next).id;
  }

  get isWatching(): boolean {
    return this.#current?.watchTicks !== undefined;
  }

  /** Whether the player's inputs count now. */
  get isLive(): boolean {
    return this.state === 'playing' && !this.isWatching;
  }

  /** The prizes that the player is told of having won. */
  get prizesWon(): PrizeName[] {
    return this.run.world.prizesTaken.filter((prize) => !this.hiddenPrizes.includes(prize));
  }

  get bestScore(): number {
    return this.#host.storage.best(this.#bestKey);
  }

  get #bestKey(): string {
    return this.run.bestKey ?? bestScoreKey(this.#host.rules, this.run.world.settings);
  }

  settingsChanged(): void {
    this.#preview = undefined;
  }

  start(): void {
    // `GameStarting` is not queued, so the last run's events are fired first, while `replay()` still gives that run.
    if (this.state === 'ready' || this.state === 'over') this.#eventQueue.flush();
    if (this.state === 'paused') return this.#enter('playing', 'GameResumed');
    if (this.state === 'playing' || this.state === 'starting' || this.#isDispatchingStart) return;

    this.#enter('starting');
    this.#isDispatchingStart = true;
    const promises = dispatchGameStarting(this.#host.element, { ...this.#detail(), score: 0, elapsedMs: 0 });
    this.#isDispatchingStart = false;
    if ((this.state as GameState) !== 'starting') return;
    if (!promises) return this.#cancelStart();
    if (!promises.length) return this.#begin([]);

    const timeout = (this.#startTimeout = setTimeout(() => this.#cancelStart(), START_TIMEOUT_MS));
    const stillWanted = (): boolean => this.#startTimeout === timeout;
    Promise.all(promises).then(
      (runOptions) => stillWanted() && this.#begin(runOptions),
      () => stillWanted() && this.#cancelStart(),
    );
  }

  pause(): void {
    if (this.state === 'playing') this.#enter('paused', 'GamePaused');
  }

  /** The element left the page: a start is cancelled and a run is paused. */
  suspend(): void {
    if (this.state === 'starting') this.#cancelStart();
    this.pause();
  }

  stop(): void {
    if (this.state === 'ready') return;
    const inProgress = (this.state === 'playing' || this.state === 'paused') && !this.isWatching;
    const stopped = this.#event('GameStopped', { prizes: [...this.run.world.prizesTaken] });
    if (inProgress) this.#keepBest();
    this.#current = undefined;
    this.goal.reset();
    this.newBest = false;
    this.#enter('ready');
    if (inProgress) this.#eventQueue.send(stopped);
  }

  watch(replay: unknown): void {
    const opened = openReplay(replay, [this.#host.rules]);
    if (typeof opened === 'string')
      return this.#host.warn({ message: `This replay cannot be watched. ${opened}` });
    this.stop();
    this.#setCurrent({ run: opened.run, id: randomId(), watchTicks: opened.ticks });
    this.#enter(opened.ticks ? 'playing' : 'over');
  }

  /** Plays one tick. The state is settled before any listener runs, so a listener may call any method. */
  tick(): void {
    const { run, id: runId, watchTicks = Infinity } = this.#current!;
    const isLive = this.isLive;
    const events = run.step();
    const { world } = run;
    const reached = isLive && this.goal.update(world.score, !!world.reason);
    // `GameOver` stays the last event of a run.
    if (reached)
      events.splice(world.reason ? -1 : events.length, 0, this.#event('GoalReached', reached) as RunEvent);
    if (world.reason && isLive) {
      this.newBest = this.#keepBest();
      Object.assign(events.at(-1)!.detail, { bestScore: this.bestScore, newBest: this.newBest });
    }
    this.#host.onTick(events);
    if (world.reason || world.tick >= watchTicks) this.#enter('over');
    if (isLive)
      this.#eventQueue.send(...events.map(({ name, detail }) => ({ name, detail: { ...detail, runId } })));
  }

  emit(name: string, detail?: Detail): void {
    this.#eventQueue.send(this.#event(name, detail));
  }

  /** Saves the run's score if it is a record, and tells whether it was. */
  #keepBest(): boolean {
    const { score } = this.run.world;
    const isBest = score > this.bestScore;
    if (isBest) this.#host.storage.saveBest(this.#bestKey, score);
    return isBest;
  }

  #detail(): Detail {
    const { score, tick } = this.run.world;
    return { game: this.#host.rules.tag, runId: this.runId, score, elapsedMs: ticksToMs(tick) };
  }

  #event(name: string, detail?: Detail): PendingEvent {
    return { name, detail: { ...this.#detail(), ...detail } };
  }

  /** `runOptions` are what the promises of `GameStarting` gave. */
  #open(runOptions: readonly unknown[]): BoardRun {
    const { rules, configuration } = this.#host;
    let seed = configuration.values.seed;
    let settings = configuration.ruleValues;
    for (const options of runOptions.filter(isRecord)) {
      const parsed = parseSettings(rules.settings, options.settings, settings);
      settings = parsed.values;
      seed = (parseSetting('seed', sharedSettings.seed, options.seed).value as string) || seed;
      parsed.warnings.forEach((warning) => this.#host.warn(warning));
    }
    const run = openRun(rules, seed || this.#next.seed, settings);
    if (seed || !this.#linkSeed) return run;
    // The seed decides whether a prize appears, so a winner's link would hand the prize to everyone.
    return {
      ...openRun(rules, this.#linkSeed, { ...settings, ...withoutPrizes(PRIZE_NAMES) }),
      bestKey: bestScoreKey(rules, run.world.settings),
    };
  }

  #begin(runOptions: readonly unknown[]): void {
    const run = (!runOptions.length && !this.#hiddenPrizes.length && this.#preview) || this.#open(runOptions);
    this.#setCurrent({ run, id: this.#next.id });
    this.#next = { id: randomId(), seed: randomId() };
    this.#preview = this.#linkSeed = undefined;
    this.#enter('playing', 'GameStarted');
  }

  #setCurrent(current: { run: OpenRun; id: string; watchTicks?: number }): void {
    this.#current = current;
    this.lastRun = current.run;
    this.goal.reset(this.isWatching);
    this.newBest = false;
  }

  #cancelStart(): void {
    this.#enter(this.#current ? 'over' : 'ready');
  }

  #enter(state: GameState, event?: string): void {
    clearTimeout(this.#startTimeout);
    this.#startTimeout = undefined;
    this.state = state;
    this.#host.onState(state);
    if (event && !this.isWatching) this.emit(event);
  }
}
