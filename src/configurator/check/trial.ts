/** Gathers what the pure check cannot know: whether bots win the rewards, and whether pictures load. */
import type { LitElement, ReactiveController } from 'lit';
import { setupOf, type Round } from '../../odds/play.js';
import { differs } from '../differs.js';
import { oddsInputOf, type Project } from '../model/index.js';
import { Simulation } from '../odds/simulation.js';
import { webPicturesOf } from './addresses.js';
import { isWithinReach, TRIAL_ROUNDS } from './winning.js';

type Host = LitElement & { project: Project };

export class Trial implements ReactiveController {
  readonly #host: Host;
  /** By address. A picture counts as there until it has failed. */
  readonly #pictures = new Map<string, 'loading' | 'loaded' | 'failed'>();
  #simulation?: Simulation;

  constructor(host: Host) {
    this.#host = host;
    host.addController(this);
  }

  get rounds(): readonly Round[] {
    return this.#simulation?.rounds ?? [];
  }

  get isBusy(): boolean {
    return this.#simulation?.phase === 'playing' || [...this.#pictures.values()].includes('loading');
  }

  hasFailed(url: string): boolean {
    return this.#pictures.get(url) === 'failed';
  }

  hostUpdate(): void {
    this.#play();
    for (const url of webPicturesOf(this.#host.project)) if (!this.#pictures.has(url)) this.#load(url);
  }

  hostDisconnected(): void {
    this.#simulation?.cancel();
    this.#simulation = undefined;
  }

  /** The bots stop as soon as every reward has been won, which for most campaigns is at once. */
  #play(): void {
    const input = oddsInputOf(this.#host.project);
    const setup = setupOf(input);
    if (!this.#simulation || differs(this.#simulation.setup, setup)) {
      this.#simulation?.cancel();
      this.#simulation = new Simulation(setup, () => this.#host.requestUpdate());
    }
    const isInDoubt = input.rewards.some(
      (reward) => (reward.for || reward.minScore) && !isWithinReach(reward, this.rounds),
    );
    if (!isInDoubt) this.#simulation.cancel();
    else if (this.#simulation.phase === 'cancelled' && this.#host.isConnected)
      this.#simulation.play(TRIAL_ROUNDS);
  }

  #load(url: string): void {
    const settle = (state: 'loaded' | 'failed') => (): void => {
      this.#pictures.set(url, state);
      this.#host.requestUpdate();
    };
    this.#pictures.set(url, 'loading');
    Object.assign(new Image(), { onload: settle('loaded'), onerror: settle('failed'), src: url });
  }
}
