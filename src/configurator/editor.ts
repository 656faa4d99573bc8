/** The editor's state: the open project, each game's draft, backups and the current notice. */
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { differs } from './differs.js';
import {
  newProject,
  readLink,
  readProject,
  replaceDropped,
  setGame,
  TAGS,
  titleOf,
  type Brand,
  type EditResult,
  type ReadResult,
  type Project,
  type Workspace,
} from './model/index.js';
import { Navigation, type Step } from './navigation.js';
import { otherPortMessage, rememberPort } from './other-port.js';
import { ProjectStore } from './project-store.js';
import { revealControl } from './reveal-control.js';

export { STEP_NAMES, type Step } from './navigation.js';

const MAX_BACKUPS = 30;

export interface Notice {
  tone: 'done' | 'warning' | 'error';
  lines: string[];
  undo?(): void;
}

export class Editor implements ReactiveController {
  isLoaded = false;
  notice?: Notice;
  readonly store: ProjectStore;
  readonly navigation: Navigation;
  #workspace: Workspace = { project: newProject(), drafts: {}, backups: [] };
  #saving = Promise.resolve();
  #unsaved = 0;
  readonly #host: ReactiveControllerHost;
  readonly #onHashChange = (): void => void this.#openFromUrl();

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.navigation = new Navigation(() => host.requestUpdate());
    this.store = new ProjectStore((workspace) => this.#adopt(workspace));
    host.addController(this);
  }

  async hostConnected(): Promise<void> {
    const workspace = await this.store.load();
    if (workspace) {
      this.#adopt(workspace);
      await this.store.deleteUnusedFiles(workspace);
    }
    const elsewhere = !Object.keys(this.drafts).length && otherPortMessage();
    await this.#openFromUrl();
    if (elsewhere) this.notice = { tone: 'warning', lines: [...(this.notice?.lines ?? []), elsewhere] };
    if (workspace) this.navigation.setGame(this.project.game);
    this.isLoaded = true;
    this.#host.requestUpdate();
    addEventListener('hashchange', this.#onHashChange);
    addEventListener('popstate', this.navigation.onPopState);
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#onHashChange);
    removeEventListener('popstate', this.navigation.onPopState);
  }

  get project(): Project {
    return this.#workspace.project;
  }

  get drafts(): Workspace['drafts'] {
    return this.#workspace.drafts;
  }

  get backups(): Workspace['backups'] {
    return this.#workspace.backups;
  }

  get brand(): Brand {
    return this.#workspace.brand ?? { photos: [] };
  }

  get step(): Step {
    return this.navigation.view.step;
  }

  get isSaved(): boolean {
    return !this.#unsaved && !this.store.problem;
  }

  /** Takes what is saved, which another tab may have written, but stays with this tab's game. */
  #adopt(workspace: Workspace): void {
    const game = this.isLoaded ? this.project.game : (this.navigation.game ?? workspace.project.game);
    const own = this.isLoaded && game !== workspace.project.game ? this.project : undefined;
    this.#workspace = workspace;
    if (TAGS.includes(game))
      this.#workspace = {
        ...workspace,
        project: workspace.drafts[game] ?? own ?? this.projectFor(game).project,
      };
    this.#host.requestUpdate();
  }

  /** Applies the query or a link's fragment, then clears the URL so that a reload cannot overwrite later edits. */
  async #openFromUrl(): Promise<void> {
    const query = new URLSearchParams(location.search);
    const game = query.get('game');
    if (location.hash.length > 1) this.open(this.readLink(location.hash.slice(1)), 'The link is open.');
    else if (game && TAGS.includes(game)) this.pickGame(game);
    else if (game !== null)
      this.notify({ tone: 'error', lines: [`There is no game called “${game}”. Pick one above.`] });
    else if (!query.has('start')) return;
    await this.#saving;
    this.navigation.replace({ isStartOpen: query.has('start') }, location.pathname);
  }

  /** A link of version 1 does not name the dropped files, so the user's own is known by all else being the same. */
  readLink(link: string): ReadResult {
    const result = readLink(link, (path) => !!this.store.bytesOf(path));
    const draft = result.project && this.drafts[result.project.game];
    const bare = draft && replaceDropped(draft, () => undefined);
    return bare && !differs(bare, result.project) ? { ...result, project: draft } : result;
  }

  notify(notice?: Notice): void {
    this.notice = notice;
    this.#host.requestUpdate();
  }

  showStep(step: Step): void {
    this.navigation.go({ step, isStartOpen: false, isPreviewOpen: false });
  }

  /** Opens a step, and unfolds and focuses the control with this id. Returns whether there is one. */
  async showControl(step: Step, id: string): Promise<boolean> {
    this.showStep(step);
    await this.#host.updateComplete;
    return revealControl(id);
  }

  edit({ project, notes }: EditResult): void {
    this.notice = notes.length ? { tone: 'warning', lines: notes } : undefined;
    this.#update({ project, drafts: { ...this.drafts, [project.game]: project } });
  }

  /** Changes the draft of a game that is not open. */
  keepDraft(project: Project): void {
    this.#update({ drafts: { ...this.drafts, [project.game]: project } });
  }

  setBrand(change: Partial<Brand>): void {
    this.#update({ brand: { ...this.brand, ...change } });
  }

  /** The game's draft. If it has none, the current branding is carried over. */
  projectFor(game: string): EditResult {
    const existing = game === this.project.game ? this.project : this.drafts[game];
    if (existing) return { project: existing, notes: [] };
    const { project, notes } = setGame(this.project, game);
    // Each game has its own settings for the same product photos.
    const { pieces = {} } = this.brand;
    const taken = Object.entries(pieces[this.project.game] ?? {}).filter(([name]) => name.endsWith('Image'));
    const isInUse = taken.length > 0 && taken.every(([name, value]) => this.project.settings[name] === value);
    const settings = { ...project.settings, ...(isInUse && pieces[game]) };
    return { project: readProject({ ...project, settings }).project, notes };
  }

  pickGame(game: string): void {
    if (game === this.project.game) return;
    const { project, notes } = this.projectFor(game);
    const kept = `Your ${titleOf(this.project.game)} is kept. Pick it again to go back to it.`;
    const lines = this.drafts[this.project.game] ? [kept, ...notes] : notes;
    this.notice = lines.length ? { tone: notes.length ? 'warning' : 'done', lines } : undefined;
    this.#update({ project });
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
    this.navigation.setGame(this.project.game);
    if (Object.keys(this.drafts).length) rememberPort();
    this.#unsaved++;
    this.#saving = this.store.save(this.#workspace).then(() => {
      this.#unsaved--;
      this.#host.requestUpdate();
    });
    this.#host.requestUpdate();
  }
}
