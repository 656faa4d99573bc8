import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { differs } from '../differs.js';
import type { Editor } from '../editor.js';
import { LightElement } from '../light-element.js';
import { listDropped } from '../model/dropped.js';
import {
  brandPaths,
  replaceDropped,
  setGame,
  TAGS,
  titleOf,
  type Brand,
  type EditResult,
  type Project,
} from '../model/index.js';
import { alikePairs } from '../photos/likeness.js';
import { goalOf, goalPicker, type GoalName } from '../starters/index.js';
import { addBrandFiles } from './add-files.js';
import { brandCard } from './brand-card.js';
import './brand-start.css';
import './game-picture.js';
import {
  applyProposal,
  brandProposals,
  seasonalProposals,
  type BrandPictures,
  type Proposal,
} from './proposals.js';
import { readBrand, withFiles } from './read-brand.js';

/** Its start screen has the most products behind it. */
const COVER_GAME = 'candy-pop';

const hasOwnLook = ({ theme, settings }: Project): boolean =>
  Object.keys(theme).length > 0 ||
  Object.keys(settings).some((name) => /^(look|skin)$|(Image|Color)$/.test(name));

/** The first screen: a logo, photos and a goal go in, and every game comes out in that brand. */
export class BrandStart extends LightElement {
  static override properties = {
    project: { attribute: false },
    brand: { attribute: false, hasChanged: differs },
    proposals: { state: true },
    isBusy: { state: true },
  };

  declare editor: Editor;
  declare project: Project;
  declare brand: Brand;
  private proposals?: { pictures: BrandPictures; list: Proposal[]; hasBrand: boolean };
  private isBusy = false;
  #firstGoal?: GoalName;

  async addFiles(files: File[]): Promise<void> {
    if (!files.length) return;
    this.isBusy = true;
    try {
      await addBrandFiles(this.editor, files);
      await this.#propose(this.editor.brand);
    } finally {
      this.isBusy = false;
    }
    await this.updateComplete;
    // On a phone the proposals begin below the screen.
    this.querySelector('#proposal-playful button')?.scrollIntoView({ block: 'nearest' });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) this.#firstGoal = goalOf(this.project);
    if (changed.has('brand') && !this.isBusy) void this.#propose(this.brand);
  }

  async #propose(brand: Brand): Promise<void> {
    const { editor } = this;
    const pictures = await readBrand(brand, editor.store);
    const hasBrand = brandPaths(brand).length > 0;
    const all = [...(hasBrand ? brandProposals(pictures) : []), ...seasonalProposals(pictures)];
    const list = await Promise.all(all.map((proposal) => withFiles(proposal, brand.logo, editor.store)));
    if (!differs(brand, editor.brand)) this.proposals = { pictures, list, hasBrand };
  }

  /** A goal that was chosen here goes with the user to any game. Otherwise each game keeps its own draft. */
  #projectFor(game: string, proposal?: Proposal): EditResult {
    const hasNewGoal = goalOf(this.project) !== this.#firstGoal;
    const base = hasNewGoal ? setGame(this.project, game) : this.editor.projectFor(game);
    return proposal ? { ...base, project: applyProposal(base.project, proposal).project } : base;
  }

  #take(game: string, proposal?: Proposal): void {
    const { editor, project: before } = this;
    const look = proposal ? ` in “${proposal.title}”` : '';
    editor.open(this.#projectFor(game, proposal), `This is your ${titleOf(game)}${look}.`);
    if (proposal) editor.setBrand({ pieces: proposal.pieces });
    // Choosing a goal made a draft of the game that happened to be open.
    if (proposal && before.game !== game && before.game in editor.drafts && !hasOwnLook(before))
      editor.keepDraft(applyProposal(before, proposal).project);
    editor.showStep('Look');
  }

  #row(title: string, proposal?: Proposal): TemplateResult {
    const id = `proposal-${proposal?.id ?? 'current'}`;
    const choice = (game: string, showsStart: boolean): TemplateResult => {
      const { project } = this.#projectFor(game, proposal);
      const name = showsStart ? 'Start screen' : titleOf(game);
      return html`<button
        value=${showsStart ? nothing : game}
        aria-describedby="${id}-title"
        @click=${(): void => this.#take(game, proposal)}
      >
        <game-picture
          aria-hidden="true"
          style="background-color: ${proposal?.ground ?? 'var(--wash)'}"
          .project=${replaceDropped(project, (path) => this.editor.store.resolve(path))}
          .showsStart=${showsStart}
        ></game-picture>
        ${name}
      </button>`;
    };
    return html`<section class="proposal" id=${id}>
      <h3 id="${id}-title">${title}</h3>
      <div>${choice(COVER_GAME, true)}${TAGS.map((game) => choice(game, false))}</div>
    </section>`;
  }

  #alikeWarning(): unknown {
    const paths = alikePairs(this.proposals?.pictures.photos ?? []).flatMap((pair) =>
      pair.map(({ path }) => path),
    );
    return paths.length
      ? html`<p class="notice warning">
          ${listDropped(paths)} are hard to tell apart, so the candy games put each on a tile of its own
          colour.
        </p>`
      : nothing;
  }

  protected override render(): TemplateResult {
    const { editor, proposals } = this;
    // Pictures that are about to be replaced would only slow the work on the photos.
    const shown = this.isBusy && !proposals?.hasBrand ? undefined : proposals;
    return html`<div class="start-cards">
        ${brandCard(editor, shown?.hasBrand ? shown.pictures : undefined, this.isBusy, (files) => void this.addFiles(files))}${goalPicker(editor)}
      </div>
      <div role="status">${this.#alikeWarning()}</div>
      <div class="line pick-title">
        <h2>Pick your game</h2>
        <p class="hint">You can change all of it afterwards.</p>
      </div>
      ${shown && !shown.hasBrand ? this.#row('As it is') : nothing}
      ${repeat(
        shown?.list ?? [],
        ({ id }) => id,
        (proposal) => this.#row(proposal.title, proposal),
      )}`;
  }
}

customElements.define('brand-start', BrandStart);
