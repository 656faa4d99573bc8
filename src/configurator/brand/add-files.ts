/** Takes a logo and product photos that were dropped or picked together. */
import type { Editor } from '../editor.js';
import { withImage } from '../image-file.js';
import { pixelsOf, scaled } from '../photos/canvas.js';
import { findLogo, type Candidate } from './find-logo.js';

export const MAX_PHOTOS = 8;
const SAMPLE_SIDE = 320;

/** A file that cannot be used is named, and the others are still taken. */
export async function addBrandFiles(editor: Editor, files: File[]): Promise<void> {
  if (files.length > MAX_PHOTOS + 1)
    return editor.notify({
      tone: 'error',
      lines: [`That is ${files.length} files. Drop a logo and up to ${MAX_PHOTOS} photos. Nothing changed.`],
    });
  const problems: string[] = [];
  const report = (error: Error): undefined => void problems.push(error.message);
  const candidates: (Candidate & { file: File })[] = [];
  for (const file of files) {
    const pixels = await withImage(file, (image) => pixelsOf(scaled(image, SAMPLE_SIDE))).catch(report);
    if (pixels) candidates.push({ file, name: file.name, pixels });
  }
  const logoIndex = findLogo(candidates, !!editor.brand.logo);
  let { logo, color } = editor.brand;
  const photos = new Set(editor.brand.photos);
  for (const [index, { file }] of candidates.entries()) {
    const [path] =
      (await editor.store.add([file], index === logoIndex ? 'logoImage' : 'foodImage').catch(report)) ?? [];
    if (!path) continue;
    if (index === logoIndex) [logo, color] = [path, undefined];
    else if (photos.size < MAX_PHOTOS) photos.add(path);
    else problems.push(`“${file.name}” is left out, since ${MAX_PHOTOS} photos is the most.`);
  }
  editor.setBrand({ logo, color, photos: [...photos] });
  editor.notify(problems.length ? { tone: 'error', lines: problems } : undefined);
}
