/// <reference types="vite/client" />
import { Task, TaskStatus } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { ticksToMs } from '../../core/math.js';
import type { Replay } from '../../core/run.js';
import type { GameElement } from '../../element/game-element.js';
import { call } from '../api.js';
import { formatNumber, formatSeconds } from '../format.js';
import { bar } from './controls.js';
import { LightElement } from './light-element.js';

// Registers every game, so that a new one can be watched with no change here.
import.meta.glob('../../games/*/element.ts', { eager: true });

/** The bare board. The 3D renderer is a file of its own, which the server does not have. */
const GAME_ATTRIBUTES = { ui: 'none', muted: 'on', renderer: '2d', inert: '' };
/** A replay fires no events, so its score and time are read this often. */
const POLL_MS = 100;

const clockOf = (ticks: number): string => formatSeconds(ticksToMs(ticks) / 1000);

function createGame({ game: tag }: Replay): GameElement {
  const game = document.createElement(tag) as GameElement;
  for (const [name, value] of Object.entries(GAME_ATTRIBUTES)) game.setAttribute(name, value);
  return game;
}

/** Fetches a run's replay and plays it in the real game. */
class ReplayPlayer extends LightElement {
  static override properties = { runId: {} };

  runId = '';

  #timer?: number;
  #watched?: GameElement;
  #task = new Task(this, {
    args: () => [this.runId] as const,
    task: async ([runId]): Promise<{ replay: Replay; game: GameElement }> => {
      const replay = await call('replay', { runId });
      return { replay, game: createGame(replay) };
    },
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.#timer = window.setInterval(() => this.requestUpdate(), POLL_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  protected override updated(): void {
    const { replay, game } = this.#task.value ?? {};
    if (!game?.isConnected || game === this.#watched) return;
    this.#watched = game;
    this.scrollIntoView({ block: 'nearest' });
    game.watch(replay!);
  }

  #controls(game: GameElement, replay: Replay): TemplateResult {
    if (game === this.#watched && game.state === 'ready')
      return html`<p class="notice error" role="alert">
        This run was played under rules that this version cannot show.
      </p>`;
    const { tick, score } = game.snapshot();
    const [label, act] =
      game.state === 'playing'
        ? ['Pause', (): void => game.pause()]
        : game.state === 'paused'
          ? ['Resume', (): void => game.start()]
          : ['Watch again', (): void => game.watch(replay)];
    return html`${bar(tick, replay.ticks)}
      <div class="line">
        <span>Score <strong class="replay-score">${formatNumber(score)}</strong></span>
        <span class="hint">${clockOf(tick)} of ${clockOf(replay.ticks)}</span>
        <button class="button" @click=${act}>${label}</button>
      </div>`;
  }

  protected override render(): TemplateResult {
    const { status, value, error } = this.#task;
    if (status === TaskStatus.ERROR)
      return html`<p class="notice error" role="alert">${(error as Error).message}</p>`;
    if (!value) return html`<p class="hint" role="status">Loading the replay…</p>`;
    return html`<div class="board" role="img" aria-label="The run, played back">${value.game}</div>
      ${this.#controls(value.game, value.replay)}`;
  }
}

customElements.define('replay-player', ReplayPlayer);
