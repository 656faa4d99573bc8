/** The dialog that opens a project file or a pasted snippet or link, restores a backup, or starts over. */
import { html, type TemplateResult } from 'lit';
import { newProject, readSnippet, titleOf } from '../model/index.js';
import type { Editor } from '../editor.js';
import { openProjectFile, saveProjectFile } from '../project-file.js';

export function openDialog(editor: Editor): TemplateResult {
  const dialog = (): HTMLDialogElement => document.querySelector('#open-dialog')!;
  const open: Editor['open'] = (result, message) => {
    dialog().close();
    return editor.open(result, message);
  };

  function onPaste(): void {
    const box = dialog().querySelector('textarea')!;
    const text = box.value.trim();
    const isLink = /^(https?:\/\/|#)\S*$/.test(text);
    const result = isLink ? editor.readLink(text) : readSnippet(text, editor.project);
    dialog().querySelector('.problem')!.textContent = result.project
      ? ''
      : `${result.error} Your work is as it was.`;
    if (!result.project) return;
    box.value = '';
    open(result, `The ${isLink ? 'link' : 'snippet'} is open.`);
  }

  function onPick(event: Event): void {
    const input = event.target as HTMLInputElement;
    const [file] = input.files!;
    // Otherwise the same file could not be picked again.
    input.value = '';
    if (!file) return;
    dialog().close();
    void openProjectFile(editor, file);
  }

  function onSave(): void {
    dialog().close();
    saveProjectFile(editor);
  }

  const startOver = (): unknown =>
    open({ project: newProject(editor.project.game), notes: [] }, 'This is a new game.');

  return html`<button class="quiet" @click=${(): void => dialog().showModal()}>
      Open, save or start over
    </button>
    <dialog id="open-dialog" aria-labelledby="open-title">
      <div class="card">
        <h2 id="open-title">Open or save your work</h2>
        <p class="hint">A project file holds the whole project with its pictures, to keep or to send.</p>
        <div class="actions">
          <label class="button file-button">
            Open a project file
            <input id="project-file" type="file" accept=".json,application/json" @change=${onPick} />
          </label>
          <button class="button" @click=${onSave}>Save a project file</button>
        </div>
        <div class="field">
          <label for="pasted">Or paste a snippet or link</label>
          <textarea id="pasted" class="code" rows="7" spellcheck="false"></textarea>
          <p class="problem" role="alert"></p>
        </div>
        <div class="actions">
          <button class="button primary" @click=${onPaste}>Open it</button>
          <button class="button" @click=${startOver}>Start over</button>
          <button class="button" @click=${(): void => dialog().close()}>Cancel</button>
        </div>
        <h3 ?hidden=${!editor.backups.length}>Earlier work</h3>
        ${editor.backups.map(
          ({ project, at }) =>
            html`<div class="line">
              <span>
                ${project.settings.textTitle ?? titleOf(project.game)}
                <span class="hint"
                  >${new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</span
                >
              </span>
              <button
                class="button"
                @click=${(): unknown => open({ project, notes: [] }, 'Your earlier work is back.')}
              >
                Restore
              </button>
            </div>`,
        )}
      </div>
    </dialog>`;
}
