/** Where the logo and the product photos are dropped, and the main colour is chosen. */
import { html, nothing, type TemplateResult } from 'lit';
import { splitUrls } from '../../core/parse.js';
import { string } from '../../core/settings.js';
import { valueOf, type Field } from '../controls/fields.js';
import { IMAGE_TYPES } from '../controls/image-field.js';
import type { Editor } from '../editor.js';
import { brandPaths } from '../model/index.js';
import { MAX_PHOTOS } from './add-files.js';
import { mainColor, mainColorChoices, type BrandPictures } from './proposals.js';

function dropZone(isBusy: boolean, addFiles: (files: File[]) => void): TemplateResult {
  function onPick(event: Event): void {
    const input = event.target as HTMLInputElement;
    addFiles([...input.files!]);
    // Otherwise the same file could not be picked again.
    input.value = '';
  }
  return html`<label class="brand-drop file-button">
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 16V4M7 9l5-5 5 5M4 15v3a2 2 0 0 0 2 2h12a2 2 0 0 0 2-2v-3" />
    </svg>
    <b>${isBusy ? 'Preparing your pictures…' : 'Drop or pick your logo and a few product photos'}</b>
    <span class="hint">All at once. A white background is fine. They stay in this browser.</span>
    <input id="brand-files" type="file" multiple accept=${IMAGE_TYPES} @change=${onPick} />
  </label>`;
}

function colorPicker(editor: Editor, pictures: BrandPictures): TemplateResult {
  const chosen = mainColor(pictures);
  return html`<div class="brand-colors wide" role="group" aria-labelledby="brand-colors-label">
    <b id="brand-colors-label">Main colour</b>
    ${mainColorChoices(pictures).map(
      (color) =>
        html`<button
          style="background: ${color}"
          aria-label=${color}
          title=${color}
          aria-pressed=${color === chosen}
          @click=${(): void => editor.setBrand({ color })}
        ></button>`,
    )}
    <label class="file-button">
      Another…
      <input
        type="color"
        .value=${chosen}
        @change=${(event: Event): void => editor.setBrand({ color: valueOf(event) })}
      />
    </label>
  </div>`;
}

function pictureFields(editor: Editor): TemplateResult[] {
  const { logo = '', photos } = editor.brand;
  function setPhotos(paths: string[]): void {
    editor.setBrand({ photos: paths.slice(0, MAX_PHOTOS) });
    if (paths.length > MAX_PHOTOS)
      editor.notify({ tone: 'warning', lines: [`Only the first ${MAX_PHOTOS} photos are kept.`] });
  }
  const fields: Field[] = [
    {
      id: 'brand-logo',
      name: 'logoImage',
      setting: string('image', { group: 'images', about: '' }),
      value: logo,
      change: (path) => editor.setBrand({ logo: String(path) || undefined, color: undefined }),
    },
    {
      id: 'brand-photos',
      name: 'foodImage',
      label: 'Product photos',
      setting: string('images', { group: 'images', about: '' }),
      value: photos.join('|'),
      change: (paths) => setPhotos(splitUrls(String(paths))),
    },
  ];
  return fields.map(
    (field) => html`<image-field .field=${field} .images=${editor.store} .filesOnly=${true}></image-field>`,
  );
}

export const brandCard = (
  editor: Editor,
  pictures: BrandPictures | undefined,
  isBusy: boolean,
  addFiles: (files: File[]) => void,
): TemplateResult =>
  html`<section class="card brand-card" aria-busy=${isBusy}>
    <div class="line">
      <h2>Your brand</h2>
      <button
        class="quiet"
        ?hidden=${!brandPaths(editor.brand).length}
        @click=${(): void => editor.setBrand({ logo: undefined, photos: [], color: undefined })}
      >
        Use other pictures
      </button>
    </div>
    ${
      brandPaths(editor.brand).length
        ? html`<div class="fields">
            ${pictureFields(editor)}${pictures ? colorPicker(editor, pictures) : nothing}
          </div>`
        : dropZone(isBusy, addFiles)
    }
  </section>`;
