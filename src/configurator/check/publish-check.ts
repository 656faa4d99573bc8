/** `<publish-check .editor .project>`: what cannot work and what is worth a look, each with a link to its control. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Editor } from '../editor.js';
import { LightElement } from '../light-element.js';
import { isDropped, type Project } from '../model/index.js';
import type { Finding } from './finding.js';
import { findingsOf } from './findings.js';
import './publish-check.css';
import './test-lead.js';
import { Trial } from './trial.js';

const things = (count: number): string => (count === 1 ? '1 thing' : `${count} things`);

export class PublishCheck extends LightElement {
  static override properties = { project: { attribute: false }, question: { state: true } };

  declare editor: Editor;
  declare project: Project;
  private question?: { action: string; answer(goesOn: boolean): void };
  readonly #trial = new Trial(this);
  /** The faults that the user has chosen to go on with, so that she is asked once. */
  readonly #accepted = new Set<string>();

  get findings(): Finding[] {
    return findingsOf(this.project, {
      now: Date.now(),
      others: Object.values(this.editor.drafts),
      rounds: this.#trial.rounds,
      isMissing: (url) => (isDropped(url) ? !this.editor.store.bytesOf(url) : this.#trial.hasFailed(url)),
    });
  }

  get #faults(): Finding[] {
    return this.findings.filter(({ blocks }) => blocks);
  }

  /** Call before anything is exported. If the campaign cannot work, it asks, with "`action` anyway" as the way on. */
  async confirm(action = 'Download'): Promise<boolean> {
    const faults = this.#faults.map(({ message }) => message);
    if (faults.every((message) => this.#accepted.has(message))) return true;
    if (this.question) return false;
    const answered = new Promise<boolean>((answer) => (this.question = { action, answer }));
    await this.updateComplete;
    const dialog = this.querySelector('dialog')!;
    dialog.showModal();
    const goesOn = await answered;
    dialog.close();
    this.question = undefined;
    if (goesOn) for (const message of faults) this.#accepted.add(message);
    return goesOn;
  }

  async #show({ step, control }: Finding): Promise<void> {
    // While the dialog is open, nothing else can take the focus.
    this.querySelector('dialog')?.close();
    this.question?.answer(false);
    await this.editor.showControl(step, control);
  }

  #list(findings: Finding[], idPrefix: string): TemplateResult {
    return html`<ul class="findings">
      ${findings.map(
        (finding, index) =>
          html`<li class=${finding.blocks ? 'fault' : 'caution'}>
            <span id="${idPrefix}-${index}">${finding.message}</span>
            <button
              class="button"
              aria-describedby="${idPrefix}-${index}"
              @click=${(): unknown => this.#show(finding)}
            >
              ${finding.blocks ? 'Fix it' : 'Show me'}
            </button>
          </li>`,
      )}
    </ul>`;
  }

  #dialog(faults: Finding[]): unknown {
    if (!this.question) return nothing;
    const { action, answer } = this.question;
    return html`<dialog aria-labelledby="check-question" @close=${(): void => answer(false)}>
      <div class="card">
        <h2 id="check-question">This would not work for your players</h2>
        ${this.#list(faults, 'asked')}
        <div class="line">
          <button class="quiet" id="go-on" @click=${(): void => answer(true)}>${action} anyway</button>
          <button class="button" @click=${(): void => answer(false)}>Go back</button>
        </div>
      </div>
    </dialog>`;
  }

  #verdict(faults: number, cautions: number): TemplateResult {
    const [tone, mark, text] = faults
      ? ['fault', '!', `${things(faults)} to fix before you publish`]
      : cautions
        ? ['caution', '?', `Nothing to fix, but ${things(cautions)} worth a look`]
        : this.#trial.isBusy
          ? ['busy', '…', 'Checking…']
          : ['ready', '✓', 'The check found nothing wrong'];
    return html`<div role="status">
      <h2 class="verdict ${tone}"><span aria-hidden="true">${mark}</span>${text}</h2>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { findings } = this;
    const faults = findings.filter(({ blocks }) => blocks);
    const cautions = findings.filter(({ blocks }) => !blocks);
    return html`<section class="card check" aria-label="The check before publishing">
      ${this.#verdict(faults.length, cautions.length)}
      ${faults.length ? this.#list(faults, 'fault') : nothing}
      ${faults.length && cautions.length ? html`<h3>Also worth a look</h3>` : nothing}
      ${cautions.length ? this.#list(cautions, 'caution') : nothing}
      <test-lead .editor=${this.editor} .campaign=${this.project.campaign}></test-lead>
      ${this.#dialog(faults)}
    </section>`;
  }
}

customElements.define('publish-check', PublishCheck);

declare global {
  interface HTMLElementTagNameMap {
    'publish-check': PublishCheck;
  }
}
