import { html, nothing, type TemplateResult } from 'lit';
import { LightElement } from '../light-element.js';
import { tabs } from '../controls/tabs.js';
import {
  campaignFileOf,
  publishWarningsOf,
  droppedPaths,
  isDropped,
  linkOf,
  snippetOf,
  zipOf,
  type Project,
} from '../model/index.js';
import type { Editor } from '../editor.js';

const FORMATS = { HTML: 'html', React: 'react', Vue: 'vue' } as const;
type Format = keyof typeof FORMATS | 'campaign.json';

const namesOf = (paths: string[]): string => paths.map((path) => path.split('/').pop()).join(', ');

const warningBox = (text: string): TemplateResult => html`<p class="notice warning">${text}</p>`;

/** Three ways to export the game: a folder, a snippet and a link. */
export class PublishStep extends LightElement {
  static override properties = {
    project: { attribute: false },
    format: { state: true },
    isZipping: { state: true },
  };

  declare editor: Editor;
  declare project: Project;
  private format: Format = 'HTML';
  private isZipping = false;

  async #load(path: string): Promise<Uint8Array | undefined> {
    if (isDropped(path)) return this.editor.store.bytesOf(path);
    const response = await fetch(`../${path}`);
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  }

  async #download(): Promise<void> {
    if (this.isZipping) return;
    this.isZipping = true;
    const download = `${this.project.game}.zip`;
    try {
      const zip = await zipOf(this.project, (path) => this.#load(path));
      const href = URL.createObjectURL(new Blob([zip], { type: 'application/zip' }));
      Object.assign(document.createElement('a'), { href, download }).click();
      // Safari reads the URL some time after the click.
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      this.editor.notify({ tone: 'done', lines: [`${download} is ready. Unzip it and open index.html.`] });
    } catch (error) {
      this.editor.notify({
        tone: 'error',
        lines: [`The folder could not be made. ${(error as Error).message}`],
      });
    }
    this.isZipping = false;
  }

  async #copy(what: 'snippet' | 'link'): Promise<void> {
    const box = this.querySelector<HTMLInputElement>(`#${what}`)!;
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(box.value);
    } catch {
      // The clipboard API is missing on plain HTTP.
      box.select();
      isCopied = document.execCommand('copy');
    }
    this.editor.notify(
      isCopied
        ? { tone: 'done', lines: [`The ${what} is copied.`] }
        : { tone: 'error', lines: [`The browser would not copy. Select the ${what} and copy it yourself.`] },
    );
  }

  #snippet(): TemplateResult {
    const { project, format } = this;
    const dropped = droppedPaths(project);
    const { text, notes } =
      format === 'campaign.json'
        ? campaignFileOf(project)
        : {
            text: snippetOf(project, FORMATS[format]),
            notes: dropped.length
              ? ['Put the download’s “dropped” folder beside your page too: it holds your images.']
              : [],
          };
    const hints = {
      HTML: 'Paste this into your page, and put the download’s “arcade” folder where the script tag points.',
      React: 'For a project with the arcade-elements package installed.',
      Vue: 'For a project with the arcade-elements package installed.',
      'campaign.json': 'For the campaign server, which checks scores and hands out unique codes.',
    };
    return html`<section class="card">
      <h2>Or add it to your own page</h2>
      ${tabs<Format>('Snippet format', ['HTML', 'React', 'Vue', 'campaign.json'], format, (chosen) => (this.format = chosen))}
      <p class="hint">${hints[format]}</p>
      <textarea
        id="snippet"
        class="code"
        readonly
        aria-label="${format} snippet"
        rows=${Math.min(16, text.split('\n').length + 1)}
        .value=${text}
      ></textarea>
      ${notes.map(warningBox)}
      <div>
        <button class="button" @click=${(): unknown => this.#copy('snippet')}>Copy the snippet</button>
      </div>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { hash, leftOut } = linkOf(this.project);
    const link = `${location.origin}${location.pathname}#${hash}`;
    return html`<section class="card">
        <h2>Download it, ready to host</h2>
        <p class="hint">A folder with a page, the scripts and your images. Upload it to any web host.</p>
        ${publishWarningsOf(this.project).map(warningBox)}
        <div>
          <button class="button primary" @click=${this.#download}>
            ${this.isZipping ? 'Packing…' : 'Download the folder'}
          </button>
        </div>
      </section>
      ${this.#snippet()}
      <section class="card">
        <h2>Share these settings</h2>
        <div class="line">
          <input id="link" type="text" readonly aria-label="Link to these settings" .value=${link} />
          <button class="button" @click=${(): unknown => this.#copy('link')}>Copy the link</button>
        </div>
        ${
          leftOut.length
            ? warningBox(
                `Dropped files cannot travel in a link, so it leaves out ${namesOf(leftOut)}. Use URLs for them, or send the folder.`,
              )
            : nothing
        }
      </section>`;
  }
}

customElements.define('publish-step', PublishStep);
