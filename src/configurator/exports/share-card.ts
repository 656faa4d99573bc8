/** The project file and the link, which hand on the work itself and so need no check. */
import { html, type TemplateResult } from 'lit';
import type { Editor } from '../editor.js';
import { linkOf } from '../model/link.js';
import { copyFrom } from './clipboard.js';
import { cautionBox } from './download-panel.js';

export function shareCard(editor: Editor): TemplateResult {
  const { project } = editor;
  const link = `${location.origin}${location.pathname}#${linkOf(project).hash}`;
  return html`<section class="card">
    <h2>Keep your work, or send it to a colleague</h2>
    <div class="line">
      <input id="link" type="text" readonly aria-label="Link to these settings" .value=${link} />
      <button class="button" @click=${(): unknown => copyFrom('link', editor)}>Copy the link</button>
    </div>
    ${linkOf(project).leftOut.length ? cautionBox('Dropped files cannot travel in a link. Use URLs for them, or send the folder.') : ''}
  </section>`;
}
