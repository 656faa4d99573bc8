/** A download's button, and what to do with its file. */
import { html, type TemplateResult } from 'lit';
import type { Download } from './downloads.js';

export const cautionBox = (text: string): TemplateResult => html`<p class="notice warning">${text}</p>`;

export interface DownloadState {
  isMain: boolean;
  isPacking: boolean;
  start(): void;
}

export const downloadPanel = (
  { id, button, steps, cautions }: Download,
  { isMain, isPacking, start }: DownloadState,
): TemplateResult =>
  html`<div>
      <button id="download-${id}" class="button ${isMain ? 'primary' : ''}" @click=${start}>
        ${isPacking ? 'Packing…' : button}
      </button>
    </div>
    <ol class="export-steps">
      ${steps.map((step) => html`<li>${step}</li>`)}
    </ol>
    ${cautions.map(cautionBox)}`;
