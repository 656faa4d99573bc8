/** The project file and the link, which hand on the work itself and so need no check. */
import { html, type TemplateResult } from 'lit';
import type { Editor } from '../editor.js';
import { linkOf, linkWarningsOf } from '../model/link.js';
import { saveProjectFile } from '../project-file.js';
import { copyFrom } from './clipboard.js';
import { cautionBox } from './download-panel.js';

export function shareCard(editor: Editor): TemplateResult {
  const { project } = editor;
  const link = `${location.origin}${location.pathname}#${linkOf(project).hash}`;
  return html`<section class="card">
    <h2>Keep your work, or send it to a colleague</h2>
    <div class="line export-line">
      <p class="hint">The whole project with its pictures. Drop the file on the configurator to open it.</p>
      <button class="button" @click=${(): unknown => saveProjectFile(editor)}>Save a project file</button>
    </div>
    <div class="line">
      <input id="link" type="text" readonly aria-label="Link to these settings" .value=${link} />
      <button class="button" @click=${(): unknown => copyFrom('link', editor)}>Copy the link</button>
    </div>
    ${linkWarningsOf(project, location.hostname).map(cautionBox)}
  </section>`;
}
