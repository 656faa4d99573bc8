/** Which step of a campaign is showing, and what moves it on: play, form, reward, ranking. */
import type { GameEventMap } from '../../element/events.js';
import type { GameElement } from '../../element/game-element.js';
import { createCourier, type Courier } from './delivery.js';
import { readPeriod } from './dates.js';
import type { Fields } from '../elements/lead-form.js';
import type { Member } from '../elements/members.js';
import type { Part } from '../part.js';
import { createTracker, type Track } from '../elements/reporting.js';
import { createStore, type Store } from '../client/saved.js';
import type { campaignSettings } from '../settings.js';
import { hasWon, winningsOf } from './rewards.js';

export type Step = 'game' | 'lead' | 'result' | 'closed';
type Closure = 'notOpen' | 'closed';

/** The game's own screen counts up the score first. */
export const CELEBRATION_MS = 2000;

export class Flow {
  readonly part: Part<typeof campaignSettings>;
  readonly store: Store;
  readonly courier: Courier;
  readonly track: Track;
  readonly members = new Set<Member>();
  game: GameElement | undefined;
  lead: 'idle' | 'sending' | 'failed' = 'idle';
  /** What was submitted while the server was away. In memory only, since form values are never stored. */
  unsentLead: Fields | undefined;
  /** The run has no ticket, since the server could not be reached. */
  isPractice = false;
  /** The last run that ended on this page. */
  ending: GameEventMap['GameOver']['detail'] | undefined;
  /** Why the server refused the last start, whatever the page's own dates say. */
  serverClosure: Closure | undefined;
  /** `gate` is the form before a game; `celebrating` leaves the game's own screen in view. */
  #stage: 'game' | 'gate' | 'celebrating' | 'after' = 'game';
  #celebration: ReturnType<typeof setTimeout> | undefined;
  #skipsGate = false;

  constructor(part: Part<typeof campaignSettings>) {
    const { values, warn } = part;
    this.part = part;
    this.track = createTracker(part, () => this.game?.localName);
    this.store = createStore(
      // What was won and asked without a server means nothing to one, so each has its own key.
      () => (values.storage === 'local' ? values.name + (values.endpoint && ':served') : undefined),
      () =>
        warn({
          message: 'Storage is blocked or full, so rewards and the ranking last only until a reload.',
          attribute: 'storage',
        }),
    );
    this.courier = createCourier(this);
  }

  get needsLead(): boolean {
    return !this.store.read().lead && !!this.part.element.querySelector(':scope > [slot=lead]');
  }

  get isAtGate(): boolean {
    return this.#stage === 'gate';
  }

  get closure(): Closure | undefined {
    const [opens, closes] = readPeriod(this.part);
    return Date.now() >= closes ? 'closed' : Date.now() < opens ? 'notOpen' : this.serverClosure;
  }

  get step(): Step {
    const stage = this.#stage;
    // A run that began in time is played to its end, and keeps what it wins.
    if (stage === 'celebrating' || this.game?.state === 'playing' || this.game?.state === 'paused')
      return 'game';
    const asksNow =
      stage === 'gate' ||
      (stage === 'after' && (hasWon(this) || (!!this.ending && this.part.values.leadForm === 'after-game')));
    if (asksNow && this.needsLead) return 'lead';
    if (this.closure) return 'closed';
    return stage === 'after' && this.#hasResult ? 'result' : 'game';
  }

  /** With nothing to add, the game's own screen stays. */
  get #hasResult(): boolean {
    const { element, values } = this.part;
    const hasExtras = !!(values.shareUrl || element.querySelector('game-leaderboard'));
    return hasWon(this) || (hasExtras && !!this.ending) || this.courier.status !== 'idle';
  }

  update(): void {
    this.part.shadow.update();
    this.members.forEach((member) => member.update());
  }

  /** `asPractice` gets past a form that cannot be sent, to a run that wins nothing. */
  play(asPractice = false): void {
    this.#skipsGate = asPractice;
    this.game?.start();
    this.game?.scrollIntoView({ block: 'nearest' });
    this.#skipsGate = false;
  }

  /** A player who comes back to a reward, or to a run that is still unsent, sees that first. */
  resume(): void {
    const { rewards, errands } = this.store.read();
    if (Object.keys(rewards).length + errands.length) this.#stage = 'after';
  }

  /** Returns whether the game may start. If not, the step that stands in its way is showing. */
  admitRun(): boolean {
    this.serverClosure = undefined;
    if (this.closure) return false;
    if (this.#stage === 'celebrating') {
      // A quick Play again must not hide what was just won.
      this.#stage = 'after';
      if (this.step === 'lead' || winningsOf(this).some((won) => !won.seen)) return false;
    }
    if (this.part.values.leadForm === 'before-game' && this.needsLead && !this.#skipsGate) {
      this.#stage = 'gate';
      return false;
    }
    this.#stage = 'game';
    this.isPractice = this.#skipsGate;
    return true;
  }

  showRun(): void {
    clearTimeout(this.#celebration);
    this.#stage = 'game';
    this.ending = undefined;
  }

  /** A run that was stopped has no screen of its own to wait for, and may be about to restart. */
  showOutcome(hasEnded: boolean): void {
    this.#stage = hasEnded ? 'celebrating' : 'game';
    this.#celebration = setTimeout(
      () => {
        if (this.game?.state === 'starting') return;
        this.#stage = 'after';
        this.update();
      },
      hasEnded ? CELEBRATION_MS : 0,
    );
  }
}
