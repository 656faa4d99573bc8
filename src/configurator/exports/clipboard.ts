import type { Editor } from '../editor.js';

/** Copies the box with this id, and says how that went. */
export async function copyFrom(id: 'snippet' | 'link', editor: Editor): Promise<void> {
  const box = document.getElementById(id) as HTMLInputElement;
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(box.value);
  } catch {
    // The clipboard API is missing on plain HTTP.
    box.select();
    isCopied = document.execCommand('copy');
  }
  editor.notify(
    isCopied
      ? { tone: 'done', lines: [`The ${id} is copied.`] }
      : { tone: 'error', lines: [`The browser would not copy. Select the ${id} and copy it yourself.`] },
  );
}
