/** Packs a download and hands it to the browser. */
import { zipSync } from 'fflate';
import type { Editor } from '../editor.js';
import { isDropped } from '../model/dropped.js';
import { saveFile } from '../save-file.js';
import type { Download } from './downloads.js';
import type { Load } from './files.js';
import { iconDrawer } from './icon.js';

const loaderOf =
  (editor: Editor): Load =>
  async (path) => {
    if (isDropped(path)) return editor.store.bytesOf(path);
    const response = await fetch(`../${path}`).catch(() => undefined);
    return response?.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  };

export async function saveDownload({ fileName, filesOf }: Download, editor: Editor): Promise<void> {
  const logo = String(editor.project.settings.logoImage ?? '');
  try {
    const drawIcon = iconDrawer(isDropped(logo) ? editor.store.resolve(logo) : undefined);
    const zip = zipSync(await filesOf(loaderOf(editor), drawIcon)) as Uint8Array<ArrayBuffer>;
    saveFile(fileName, new Blob([zip], { type: 'application/zip' }));
    editor.notify({ tone: 'done', lines: [`${fileName} is ready. Follow the steps under its button.`] });
  } catch (error) {
    editor.notify({ tone: 'error', lines: [`${fileName} could not be made. ${(error as Error).message}`] });
  }
}
