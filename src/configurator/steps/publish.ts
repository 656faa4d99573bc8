import { html, type TemplateResult } from 'lit';
import '../check/publish-check.js';
import type { Editor } from '../editor.js';
import { codePanel, type CodeFormat } from '../exports/code-panel.js';
import { downloadPanel } from '../exports/download-panel.js';
import { mainDownloadOf, serverDownloadOf, siteDownloadsOf, skinDownloadOf } from '../exports/downloads.js';
import type { Download } from '../exports/downloads.js';
import '../exports/publish.css';
import { saveDownload } from '../exports/save-download.js';
import { shareCard } from '../exports/share-card.js';
import { LightElement } from '../light-element.js';
import type { Project } from '../model/project.js';
import { placementCard } from './placement.js';

const fold = (title: string, about: string, content: TemplateResult): TemplateResult =>
  html`<details name="export">
    <summary><strong>${title}</strong><span class="hint">${about}</span></summary>
    <div class="step">${content}</div>
  </details>`;

/** The placement, the check, the download that fits the placement, and then the other exports. */
export class PublishStep extends LightElement {
  static override properties = {
    project: { attribute: false },
    format: { state: true },
    packingId: { state: true },
  };

  declare editor: Editor;
  declare project: Project;
  private format: CodeFormat = 'HTML';
  private packingId?: string;

  #confirm(verb: 'Download' | 'Copy'): Promise<boolean> {
    return this.querySelector('publish-check')!.confirm(verb);
  }

  async #download(download: Download): Promise<void> {
    if (download.isChecked && !(await this.#confirm('Download'))) return;
    if (this.packingId) return;
    this.packingId = download.id;
    await saveDownload(download, this.editor);
    this.packingId = undefined;
  }

  #panel(download: Download, isMain = false): TemplateResult {
    const start = (): unknown => this.#download(download);
    return downloadPanel(download, { isMain, isPacking: this.packingId === download.id, start });
  }

  protected override render(): TemplateResult {
    const { editor, project } = this;
    const main = mainDownloadOf(project);
    const foldOf = (download: Download): TemplateResult =>
      fold(download.title, download.about, this.#panel(download));
    const code = codePanel(
      editor,
      this.format,
      (format) => (this.format = format),
      () => this.#confirm('Copy'),
    );
    return html`${placementCard(editor)}
      <publish-check .editor=${editor} .project=${project}></publish-check>
      <section class="card export-main">
        <h2>${main.title}</h2>
        <p class="hint">${main.about}</p>
        ${this.#panel(main, true)}
      </section>
      <section class="card export-list">
        <h2>More ways to publish</h2>
        ${siteDownloadsOf(project).map(foldOf)}
        ${fold('In your own page or app', 'The code to paste, as HTML, React or Vue.', code)}
        ${[serverDownloadOf(project), skinDownloadOf(project)].map(foldOf)}
      </section>
      ${shareCard(editor)}`;
  }
}

customElements.define('publish-step', PublishStep);
