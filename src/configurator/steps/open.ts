/** Taking up other work: a pasted snippet or link, something replaced earlier, or a clean start. */
import { html, type TemplateResult } from 'lit';
import { newWork, readLink, readSnippet, titleOf } from '../model/index.js';
import type { Studio } from '../studio.js';

export function openDialog(studio: Studio): TemplateResult {
  const dialog = (): HTMLDialogElement => document.querySelector('dialog')!;
  const open: Studio['open'] = (reading, message) => {
    dialog().close();
    return studio.open(reading, message);
  };

  function onPaste(): void {
    const box = dialog().querySelector('textarea')!;
    const text = box.value.trim();
    const isLink = /^(https?:\/\/|#)\S*$/.test(text);
    const reading = isLink ? readLink(text) : readSnippet(text, studio.work);
    dialog().querySelector('.problem')!.textContent = reading.work
      ? ''
      : `${reading.error} Your work is as it was.`;
    if (!reading.work) return;
    box.value = '';
    open(reading, `The ${isLink ? 'link' : 'snippet'} is open.`);
  }

  const startOver = (): unknown =>
    open({ work: newWork(studio.work.game), notes: [] }, 'Back to the defaults.');

  return html`<button class="quiet" @click=${(): void => dialog().showModal()}>
      Paste a snippet or start over
    </button>
    <dialog aria-labelledby="open-title">
      <div class="card">
        <h2 id="open-title">Edit a game you made before</h2>
        <div class="field">
          <label for="pasted">Paste its snippet or link</label>
          <textarea id="pasted" class="code" rows="7" spellcheck="false"></textarea>
          <p class="problem" role="alert"></p>
        </div>
        <div class="actions">
          <button class="button primary" @click=${onPaste}>Open it</button>
          <button class="button" @click=${startOver}>Start over</button>
          <button class="button" @click=${(): void => dialog().close()}>Cancel</button>
        </div>
        <h3 ?hidden=${!studio.earlier.length}>Earlier work</h3>
        ${studio.earlier.map(
          ({ work, at }) =>
            html`<div class="line">
              <span>
                ${work.settings.textTitle ?? titleOf(work.game)}
                <span class="hint"
                  >${new Date(at).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</span
                >
              </span>
              <button
                class="button"
                @click=${(): unknown => open({ work, notes: [] }, 'Your earlier work is back.')}
              >
                Restore
              </button>
            </div>`,
        )}
      </div>
    </dialog>`;
}
