/** Saves and opens a project file in the browser. */
import type { Editor } from './editor.js';
import { droppedPaths, listDropped } from './model/dropped.js';
import { MAX_PROJECT_MEGABYTES, projectFileOf, readProjectFile } from './model/project-file.js';
import { saveFile } from './save-file.js';

export function saveProjectFile(editor: Editor): void {
  const { project, store } = editor;
  const paths = droppedPaths(project);
  const file = new Blob([projectFileOf(project, store.exportFiles(paths))], { type: 'application/json' });
  if (file.size > MAX_PROJECT_MEGABYTES * 1e6)
    return editor.notify({
      tone: 'error',
      lines: [
        `The file would be over ${MAX_PROJECT_MEGABYTES} MB. Drop the largest pictures in again, which scales them down.`,
      ],
    });
  const download = `${project.game}.arcade.json`;
  saveFile(download, file);
  const missing = paths.filter((path) => !store.bytesOf(path));
  editor.notify({
    tone: missing.length ? 'warning' : 'done',
    lines: [
      `${download} is ready. To open it, drop it on a configurator.`,
      ...(missing.length ? [`It lacks ${listDropped(missing)}, which this browser does not have.`] : []),
    ],
  });
}

export async function openProjectFile(editor: Editor, file: File): Promise<void> {
  const result =
    file.size > MAX_PROJECT_MEGABYTES * 1e6
      ? { error: `is over ${MAX_PROJECT_MEGABYTES} MB, more than a project file can be.` }
      : // A dropped folder cannot be read.
        readProjectFile(await file.text().catch(() => ''));
  if (result.error !== undefined) return void editor.open({ error: `“${file.name}” ${result.error}` }, '');
  editor.store.importFiles(result);
  editor.open(result, `“${file.name}” is open.`);
  editor.navigation.go({ isStartOpen: false });
}
