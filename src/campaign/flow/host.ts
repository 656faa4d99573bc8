/** All that the flow needs from outside. `<game-campaign>` supplies it in a browser, and a test does in Node. */
import type { PrizeName } from '../../core/prizes.js';
import type { Replay } from '../../core/run.js';
import type { Transport } from '../client/request.js';
import type { KeyValueStorage, StoreSettings } from '../client/store.js';

/** The same warning may come many times. */
export type Warn = (message: string, attribute?: string) => void;

export interface FlowSettings extends StoreSettings {
  leadForm: 'after-game' | 'before-game' | 'before-reward';
  leadOptional: boolean;
  leadSend: 'checked' | 'blind';
  startsAt: string;
  endsAt: string;
  shareUrl: string;
  playerToken: string;
}

/** The part of a game's public contract that the flow reads. */
export interface FlowGame {
  readonly state: 'ready' | 'starting' | 'playing' | 'paused' | 'over';
  readonly score: number;
  replay(): Replay;
  stop(): void;
}

/** The settings of one `<game-reward>`. */
export interface PageReward {
  name: string;
  /** The prize that earns it, in lower case, or empty. */
  prize: string;
  minScore: number;
  /** `min-score` could not be read. Its default of 0 would give the reward to everyone. */
  isScoreInvalid: boolean;
  code: string;
  /** Its text on the page, such as "A free box". */
  label: string;
}

export interface FlowHost extends Transport {
  /** Read at each use. After a change, call `settingsChanged(flow)`. */
  settings: FlowSettings;
  storage: KeyValueStorage;
  randomId(): string;
  currentGame(): FlowGame | undefined;
  /** Starts the game, which calls `runs.starting()` before this returns. */
  startGame(): void;
  /** The tag of the language that the player reads. */
  language(): string;
  hasLeadForm(): boolean;
  hasLeaderboard(): boolean;
  /** Whether the page has a `sign-in` or `no-plays` child. */
  hasRefusalSlot(): boolean;
  pageRewards(): PageReward[];
  /** Whether the game's own settings put this prize on its start screen. */
  offersPrize(prize: PrizeName): boolean;
  /** Something that the player sees may have changed. */
  viewChanged(): void;
  warn: Warn;
  /** An analytics event. It never has a form value or a code. */
  track(event: string, details?: object): void;
}
