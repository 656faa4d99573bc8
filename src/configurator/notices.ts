/** The editor's notice, and the warnings that stay until they are put right. */
import { html, nothing, type TemplateResult } from 'lit';
import type { Editor, Notice } from './editor.js';

const noticeBox = ({ tone, lines }: Notice, buttons?: unknown): unknown =>
  lines.length
    ? html`<div class="notice ${tone}">
        <ul tabindex=${lines.length > 2 || lines.join('').length > 160 ? 0 : nothing}>
          ${lines.map((line) => html`<li>${line}</li>`)}
        </ul>
        ${buttons}
      </div>`
    : nothing;

export function notices(editor: Editor, warnings: string[]): TemplateResult {
  const { notice, store } = editor;
  const buttons = html`${notice?.undo ? html`<button class="quiet" @click=${notice.undo}>Undo</button>` : nothing}
    <button class="quiet" @click=${(): void => editor.notify()}>Close</button>`;
  return html`<div id="notice" role="status">${notice ? noticeBox(notice, buttons) : nothing}</div>
    <div id="warnings" role="status">
      ${noticeBox({ tone: 'warning', lines: [store.problem, ...warnings].filter(Boolean) })}
    </div>`;
}
