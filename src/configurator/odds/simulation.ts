/** The rounds played for one setup, and the worker that adds to them. */
import { type Round, type Setup, DEFAULT_RUNS } from '../../odds/play.js';
import type { WorkerRequest } from './worker.js';

export type Phase = 'playing' | 'cancelled' | 'done' | 'failed';

export class Simulation {
  readonly rounds: Round[] = [];
  target = DEFAULT_RUNS;
  phase: Phase = 'cancelled';
  #worker?: Worker;

  constructor(
    readonly setup: Setup,
    private readonly onChange: () => void,
  ) {}

  /** Continues from the last round received, up to `target`. By default a finished one adds another batch of runs. */
  play(target = this.target + (this.phase === 'done' ? DEFAULT_RUNS : 0)): void {
    this.target = target;
    if (this.rounds.length >= target) return this.#setPhase('done');
    this.#setPhase('playing');
    try {
      this.#worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    } catch {
      return this.#setPhase('failed');
    }
    this.#worker.onerror = (): void => this.#setPhase('failed');
    this.#worker.onmessage = ({ data }: MessageEvent<Round[]>): void => {
      this.rounds.push(...data);
      if (this.rounds.length < this.target) this.onChange();
      else this.#setPhase('done');
    };
    this.#worker.postMessage({
      setup: this.setup,
      from: this.rounds.length,
      to: this.target,
    } satisfies WorkerRequest);
  }

  cancel(): void {
    if (this.phase === 'playing') this.#setPhase('cancelled');
  }

  #setPhase(phase: Phase): void {
    if (this.#worker) {
      // A message may already be on its way.
      this.#worker.onmessage = null;
      this.#worker.terminate();
    }
    this.#worker = undefined;
    this.phase = phase;
    this.onChange();
  }
}
