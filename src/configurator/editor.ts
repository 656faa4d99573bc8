/** The editor's state: the open project, each game's draft, backups and the current notice. */
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { differs } from './differs.js';
import {
  newProject,
  readLink,
  setGame,
  TABLES,
  TAGS,
  titleOf,
  type EditResult,
  type ReadResult,
  type Project,
  type Workspace,
} from './model/index.js';
import { ProjectStore } from './project-store.js';
import { revealControl } from './reveal-control.js';

const MAX_BACKUPS = 30;

export const STEP_NAMES = ['Look', 'Play', 'Prizes', 'Campaign', 'Publish'] as const;
export type Step = (typeof STEP_NAMES)[number];

export interface Notice {
  tone: 'done' | 'warning' | 'error';
  lines: string[];
  undo?(): void;
}

export class Editor implements ReactiveController {
  isLoaded = false;
  notice?: Notice;
  step: Step = 'Look';
  readonly store: ProjectStore;
  #workspace: Workspace = { project: newProject(), drafts: {}, backups: [] };
  #saving = Promise.resolve();
  #unsaved = 0;
  readonly #host: ReactiveControllerHost;
  readonly #onHashChange = (): void => void this.#openFromUrl();

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.store = new ProjectStore((workspace) => {
      this.#workspace = workspace;
      host.requestUpdate();
    });
    host.addController(this);
  }

  async hostConnected(): Promise<void> {
    await this.#load();
    await this.#openFromUrl();
    this.isLoaded = true;
    this.#host.requestUpdate();
    addEventListener('hashchange', this.#onHashChange);
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#onHashChange);
  }

  get project(): Project {
    return this.#workspace.project;
  }

  get backups(): Workspace['backups'] {
    return this.#workspace.backups;
  }

  get isSaved(): boolean {
    return !this.#unsaved && !this.store.problem;
  }

  async #load(): Promise<void> {
    const workspace = await this.store.load();
    if (!workspace) return;
    this.#workspace = workspace;
    await this.store.deleteUnusedFiles(workspace);
  }

  /** Applies `?game=` or a link's fragment, then clears the URL so that a reload cannot overwrite later edits. */
  async #openFromUrl(): Promise<void> {
    const game = new URLSearchParams(location.search).get('game');
    if (location.hash.length > 1) this.open(readLink(location.hash.slice(1)), 'The link is open.');
    else if (game === null) return;
    else if (TAGS.includes(game)) this.pickGame(game);
    else this.notify({ tone: 'error', lines: [`There is no game called “${game}”. Pick one above.`] });
    await this.#saving;
    history.replaceState(null, '', location.pathname);
  }

  notify(notice?: Notice): void {
    this.notice = notice;
    this.#host.requestUpdate();
  }

  showStep(step: Step): void {
    this.step = step;
    this.#host.requestUpdate();
  }

  /** Opens a step, and unfolds and focuses the control with this id. Returns whether there is one. */
  async showControl(step: Step, id: string): Promise<boolean> {
    this.showStep(step);
    await this.#host.updateComplete;
    return revealControl(id);
  }

  edit({ project, notes }: EditResult): void {
    this.notice = notes.length ? { tone: 'warning', lines: notes } : undefined;
    this.#update({ project, drafts: { ...this.#workspace.drafts, [project.game]: project } });
  }

  /** Opens the game's draft. If it has none, the current branding is carried over. */
  pickGame(game: string): void {
    const { project, drafts } = this.#workspace;
    if (game === project.game) return;
    const compatible = Object.entries(project.settings).filter(
      ([name]) => TABLES[game]![name]?.kind === TABLES[project.game]![name]!.kind,
    );
    this.notice = drafts[project.game] && {
      tone: 'done',
      lines: [`Your ${titleOf(project.game)} is kept. Pick it again to go back to it.`],
    };
    this.#update({
      project:
        drafts[game] ?? setGame({ ...project, settings: Object.fromEntries(compatible) }, game).project,
    });
  }

  /** Opens another project, and backs up the one that it replaces. Returns whether it could be read. */
  open(result: ReadResult, message: string): boolean {
    if (!result.project) {
      this.notify({ tone: 'error', lines: [`${result.error} Your work is as it was.`] });
      return false;
    }
    const { project, notes } = result;
    const { project: before, drafts, backups } = this.#workspace;
    const isOther = (other: Project): boolean => differs(other, project);
    const replaced = [drafts[project.game] ?? []].flat().filter(isOther);
    const canUndo = before.game in drafts && isOther(before);
    this.notice = {
      tone: notes.length ? 'warning' : 'done',
      lines: [replaced.length || canUndo ? `${message} What you had is kept.` : message, ...notes],
      undo: canUndo
        ? (): unknown => this.open({ project: before, notes: [] }, 'Your work is back.')
        : undefined,
    };
    this.#update({
      project,
      drafts: { ...drafts, [project.game]: project },
      backups: [
        ...replaced.map((project) => ({ project, at: Date.now() })),
        ...backups.filter(({ project }) => isOther(project)),
      ].slice(0, MAX_BACKUPS),
    });
    return true;
  }

  #update(change: Partial<Workspace>): void {
    this.#workspace = { ...this.#workspace, ...change };
    this.#unsaved++;
    this.#saving = this.store.save(this.#workspace).then(() => {
      this.#unsaved--;
      this.#host.requestUpdate();
    });
    this.#host.requestUpdate();
  }
}
