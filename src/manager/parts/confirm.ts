import { html, render } from 'lit';

export interface Question {
  title: string;
  text: string;
  /** The label of the button that goes ahead. */
  action: string;
}

/** Asks before something that cannot be undone. Cancel has the focus, so a stray Enter does no harm. */
export function confirmAction({ title, text, action }: Question): Promise<boolean> {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.setAttribute('aria-labelledby', 'question');
  dialog.setAttribute('aria-describedby', 'consequence');
  render(
    html`<h2 id="question">${title}</h2>
      <p id="consequence">${text} <strong>This cannot be undone.</strong></p>
      <div class="actions">
        <button class="button" @click=${(): void => dialog.close()}>Cancel</button>
        <button class="button primary" @click=${(): void => dialog.close('yes')}>${action}</button>
      </div>`,
    dialog,
  );
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue === 'yes');
    }),
  );
}
