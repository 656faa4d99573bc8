import { html, type TemplateResult } from 'lit';
import type { GesturePicture } from '../../stage/gesture-pictures.js';

/** Strokes in a box of 24. Closed shapes are filled too. */
export type Icon = readonly [solid: string, lines?: string];

const SPEAKER = 'M4 10v4h3l5 4V6l-5 4z';

export const PLAY: Icon = ['M8 5v14l11-7z'];
export const PAUSE: Icon = ['M7 6h2v12H7zM15 6h2v12h-2z'];
export const SOUND: Icon = [SPEAKER, 'M16 9.5a4 4 0 0 1 0 5M19 7a8 8 0 0 1 0 10'];
export const MUTED: Icon = [SPEAKER, 'M16.5 9.5l5 5m0-5l-5 5'];
export const FULLSCREEN: Icon = ['', 'M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4'];
export const UP: Icon = ['M12 7l6 9H6z'];
export const DOWN: Icon = ['M12 17l6-9H6z'];
export const LEFT: Icon = ['M7 12l9-6v12z'];
export const RIGHT: Icon = ['M17 12L8 6v12z'];
export const TURN: Icon = ['M19 5v4h-4z', 'M18.5 14.5A7 7 0 1 1 17 7'];
export const HEART: Icon = ['M12 20C5 15 3 12 3 9a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1c0 3-2 6-9 11z'];
export const DOT: Icon = ['M12 6a6 6 0 1 0 .01 0z'];
export const FLAG: Icon = ['M7 5h11l-3 4 3 4H7z', 'M7 5v15'];
export const CROWN: Icon = ['M5 18L3.5 8l5 4L12 5.5l3.5 6.5 5-4L19 18z'];

export const icon = ([solid, lines = '']: Icon, className = ''): TemplateResult =>
  html`<svg class="icon ${className}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${solid} fill="currentColor" />
    <path d=${lines} />
  </svg>`;

const HAND =
  'M24.5 37V21.5a3.5 3.5 0 0 1 7 0V30c2-2 5-1 5.5 1.5 2-1.5 5-.5 5.5 2 2.5-1 4.5.5 4.5 3V43c0 6-4 10-10 10h-3c-4 0-6-2-8-5l-7-9c-2-4 2.5-6 5.5-2z';

export const handPicture = html`<svg viewBox="0 0 56 56"><path d=${HAND} /></svg>`;

export const gesturePicture = ({ name, marks }: GesturePicture): TemplateResult =>
  html`<svg class="gesture ${name}" viewBox="0 0 56 56" aria-hidden="true">
    <path d=${marks} />
    <path class="hand" d=${HAND} />
  </svg>`;
