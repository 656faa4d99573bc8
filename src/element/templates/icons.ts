import { html, type TemplateResult } from 'lit';

const SPEAKER = 'M4 10v4h3l5 4V6l-5 4z';

/** Strokes in a box of 24. Closed shapes are filled too. */
const ICONS = {
  play: ['M8 5v14l11-7z'],
  pause: ['M7 6h2v12H7zM15 6h2v12h-2z'],
  sound: [SPEAKER, 'M16 9.5a4 4 0 0 1 0 5M19 7a8 8 0 0 1 0 10'],
  muted: [SPEAKER, 'M16.5 9.5l5 5m0-5l-5 5'],
  fullscreen: ['', 'M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4'],
  up: ['M12 7l6 9H6z'],
  down: ['M12 17l6-9H6z'],
  left: ['M7 12l9-6v12z'],
  right: ['M17 12L8 6v12z'],
  turn: ['M19 5v4h-4z', 'M18.5 14.5A7 7 0 1 1 17 7'],
  heart: ['M12 20C5 15 3 12 3 9a4.5 4.5 0 0 1 9-1 4.5 4.5 0 0 1 9 1c0 3-2 6-9 11z'],
  dot: ['M12 6a6 6 0 1 0 .01 0z'],
  crown: ['M5 18L3.5 8l5 4L12 5.5l3.5 6.5 5-4L19 18z'],
  clock: ['', 'M12 4a8 8 0 1 0 .01 0M12 8v4.5l3 1.5'],
} satisfies Record<string, [solid: string, lines?: string]>;

export type IconName = keyof typeof ICONS;

export function icon(name: IconName, className = ''): TemplateResult {
  const [solid, lines = ''] = ICONS[name] as string[];
  return html`<svg class="icon ${className}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${solid!} fill="currentColor" />
    <path d=${lines} />
  </svg>`;
}

/** What the hand is drawn over, in a box of 56. */
const GESTURE_MARKS = {
  swipe: 'M9 19h38M14 14l-5 5 5 5M42 14l5 5-5 5M28 17V5M23 10l5-5 5 5',
  tap: 'M17 19h-5M39 19h5M28 9V4M20 11l-4-4M36 11l4-4',
  drag: 'M13 24l15-9 15 5M13 20a4 4 0 1 0 .01 0M43 16a4 4 0 1 0 .01 0M28 11a4 4 0 1 0 .01 0',
  sides: 'M28 5v4m0 5v4M20 13H8l5-5m-5 5l5 5M36 13h12l-5-5m5 5l-5 5',
};

const HAND =
  'M24.5 37V21.5a3.5 3.5 0 0 1 7 0V30c2-2 5-1 5.5 1.5 2-1.5 5-.5 5.5 2 2.5-1 4.5.5 4.5 3V43c0 6-4 10-10 10h-3c-4 0-6-2-8-5l-7-9c-2-4 2.5-6 5.5-2z';

export const gesturePicture = (gesture: keyof typeof GESTURE_MARKS): TemplateResult =>
  html`<svg class="gesture ${gesture}" viewBox="0 0 56 56" aria-hidden="true">
    <path d=${GESTURE_MARKS[gesture]} />
    <path class="hand" d=${HAND} />
  </svg>`;
