/** What a tab shows. It is kept in the tab's history, so Back and a reload work as on any site. */
import { differs } from './differs.js';

export const STEP_NAMES = ['Look', 'Play', 'Prizes', 'Campaign', 'Publish'] as const;
export type Step = (typeof STEP_NAMES)[number];

export interface View {
  step: Step;
  /** The proposals, in place of the steps. */
  isStartOpen: boolean;
  /** On a phone, the preview over the steps. */
  isPreviewOpen: boolean;
}

interface HistoryState {
  view?: View;
  game?: string;
}

const FIRST_VIEW: View = { step: 'Look', isStartOpen: false, isPreviewOpen: false };

export class Navigation {
  view: View = { ...FIRST_VIEW, ...(history.state as HistoryState | null)?.view };
  /** Each tab has a game of its own, though all share the drafts. Back does not change it. */
  game = (history.state as HistoryState | null)?.game;
  readonly #onChange: () => void;

  readonly onPopState = ({ state }: PopStateEvent): void => {
    this.replace((state as HistoryState | null)?.view ?? FIRST_VIEW);
  };

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  go(change: Partial<View>): void {
    if (!differs(this.view, { ...this.view, ...change })) return;
    history.pushState(null, '');
    this.replace(change);
  }

  /** Changes the view, and adds no entry to the history. */
  replace(change: Partial<View>, url?: string): void {
    this.view = { ...this.view, ...change };
    history.replaceState({ view: this.view, game: this.game } satisfies HistoryState, '', url);
    this.#onChange();
  }

  setGame(game: string): void {
    if (game === this.game) return;
    this.game = game;
    this.replace({});
  }
}
