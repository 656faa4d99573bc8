/** The work in hand, and every way to put it down without losing it. */
import { differs } from './differs.js';
import {
  newWork,
  readLink,
  setGame,
  TABLES,
  TAGS,
  titleOf,
  type Edited,
  type Reading,
  type Work,
} from './model/index.js';
import { Shelf, type Kept } from './shelf.js';

const MOST_EARLIER = 30;

export interface Notice {
  tone: 'done' | 'warning' | 'error';
  lines: string[];
  undo?(): void;
}

export class Studio {
  notice?: Notice;
  readonly shelf: Shelf;
  #kept: Kept = { work: newWork(), drafts: {}, earlier: [] };
  #saving = Promise.resolve();
  #unsaved = 0;

  constructor(readonly onChange: () => void) {
    this.shelf = new Shelf((kept) => {
      this.#kept = kept;
      onChange();
    });
  }

  get work(): Work {
    return this.#kept.work;
  }

  get earlier(): Kept['earlier'] {
    return this.#kept.earlier;
  }

  get isSaved(): boolean {
    return !this.#unsaved && !this.shelf.problem;
  }

  async load(): Promise<void> {
    const kept = await this.shelf.load();
    if (!kept) return;
    this.#kept = kept;
    await this.shelf.forgetUnusedFiles(kept);
  }

  /** Follows `?game=` and a link, then clears them, or a reload would follow them again over later edits. */
  async followAddress(): Promise<void> {
    const game = new URLSearchParams(location.search).get('game');
    if (location.hash.length > 1) this.open(readLink(location.hash.slice(1)), 'The link is open.');
    else if (game === null) return;
    else if (TAGS.includes(game)) this.pickGame(game);
    else this.tell({ tone: 'error', lines: [`There is no game called “${game}”. Pick one above.`] });
    await this.#saving;
    history.replaceState(null, '', location.pathname);
  }

  tell(notice?: Notice): void {
    this.notice = notice;
    this.onChange();
  }

  edit({ work, notes }: Edited): void {
    this.notice = notes.length ? { tone: 'warning', lines: notes } : undefined;
    this.#keep({ work, drafts: { ...this.#kept.drafts, [work.game]: work } });
  }

  /** A game that has been edited comes back as it was left. Any other takes the brand along. */
  pickGame(game: string): void {
    const { work, drafts } = this.#kept;
    if (game === work.game) return;
    const fitting = Object.entries(work.settings).filter(
      ([name]) => TABLES[game]![name]?.kind === TABLES[work.game]![name]!.kind,
    );
    this.notice = drafts[work.game] && {
      tone: 'done',
      lines: [`Your ${titleOf(work.game)} is kept. Pick it again to go back to it.`],
    };
    this.#keep({
      work: drafts[game] ?? setGame({ ...work, settings: Object.fromEntries(fitting) }, game).work,
    });
  }

  /** Takes up other work, and shelves what it replaces. Returns whether it could be read. */
  open(reading: Reading, message: string): boolean {
    if (!reading.work) {
      this.tell({ tone: 'error', lines: [`${reading.error} Your work is as it was.`] });
      return false;
    }
    const { work, notes } = reading;
    const { work: before, drafts, earlier } = this.#kept;
    const isOther = (other: Work): boolean => differs(other, work);
    const replaced = [drafts[work.game] ?? []].flat().filter(isOther);
    const losesView = before.game in drafts && isOther(before);
    this.notice = {
      tone: notes.length ? 'warning' : 'done',
      lines: [replaced.length || losesView ? `${message} What you had is kept.` : message, ...notes],
      undo: losesView
        ? (): unknown => this.open({ work: before, notes: [] }, 'Your work is back.')
        : undefined,
    };
    this.#keep({
      work,
      drafts: { ...drafts, [work.game]: work },
      earlier: [
        ...replaced.map((work) => ({ work, at: Date.now() })),
        ...earlier.filter(({ work }) => isOther(work)),
      ].slice(0, MOST_EARLIER),
    });
    return true;
  }

  #keep(change: Partial<Kept>): void {
    this.#kept = { ...this.#kept, ...change };
    this.#unsaved++;
    this.#saving = this.shelf.save(this.#kept).then(() => {
      this.#unsaved--;
      this.onChange();
    });
    this.onChange();
  }
}
