/** The art of Fizzwick, the demo's made-up drinks brand. Each flavour has its own emblem, so colour is never the only cue. */
import { range } from '../../src/core/math.js';

export interface Flavour {
  name: string;
  color: string;
  /** The wave round the can's foot. */
  dark: string;
  /** SVG in a box from -40 to 40. */
  emblem: string;
}

const CREAM = '#fffaf0';
const LINE = 'fill="none" stroke-linecap="round" stroke-linejoin="round"';

const dots = (radius: number, ...centres: [number, number][]): string =>
  centres.map(([x, y]) => `<circle cx="${x}" cy="${y}" r="${radius}"/>`).join('');

const cherries = `${dots(17, [-19, 18], [19, 21])}
  <path d="M-17 4Q-10-22 8-34Q8-12 17 6" ${LINE} stroke="${CREAM}" stroke-width="6"/><path d="M8-34Q26-44 36-24Q18-18 8-34"/>`;

const lemonSlice = `<circle r="35" fill="none" stroke="#5a3500" stroke-width="7"/>${range(6)
  .map((index) => `<path d="M0-5-11-24Q0-30 11-24Z" fill="#5a3500" transform="rotate(${60 * index})"/>`)
  .join('')}`;

const mintLeaf = `<path d="M-28 30C-46-14-8-36 34-36C38 8 14 42-28 30"/>
  <path d="M-24 26 18-20M-10 11-13-10M-10 11 12 11" ${LINE} stroke="#16b85a" stroke-width="5"/>`;

const drop = `<path d="M0-40C12-20 28-6 28 11A28 28 0 0 1-28 11C-28-6-12-20 0-40"/>
  <path d="M-16 11A16 16 0 0 0 0 27" ${LINE} stroke="#1687f5" stroke-width="6"/>`;

const grapes = `${dots(11, [-24, -11], [0, -11], [24, -11], [-12, 10], [12, 10], [0, 30])}
  <path d="M0-24Q0-36 12-38" ${LINE} stroke="${CREAM}" stroke-width="6"/>`;

export const FLAVOURS: Flavour[] = [
  { name: 'cherry', color: '#f01e3c', dark: '#8f0a26', emblem: cherries },
  { name: 'tonic', color: '#1687f5', dark: '#0a3f9c', emblem: drop },
  { name: 'mint', color: '#16b85a', dark: '#066638', emblem: mintLeaf },
  { name: 'lemon', color: '#ffcf1a', dark: '#d97a00', emblem: lemonSlice },
  { name: 'grape', color: '#9a3df0', dark: '#4e168f', emblem: grapes },
];

/** The letters F, I, Z and Z, as strokes, so that no font is needed. */
const WORDMARK = 'M-32 9V-9H-20M-32 0H-23M-11-9V9M-2-9H11L-2 9H11M19-9H32L19 9H32';

export const LABEL = { width: 420, height: 168 };

/** Half of the label, about the middle of its top edge. */
const face = ({ color, dark, emblem }: Flavour): string => `
  <path d="M-106 0H106V168H-106Z" fill="${color}"/>
  <path d="M-106 118Q-53 134 0 118T106 118V168H-106Z" fill="${dark}"/>
  <g fill="${CREAM}" opacity=".55">${dots(5, [-62, 30], [58, 88], [-84, 84], [88, 34])}${dots(3, [-52, 96], [54, 20], [76, 62])}</g>
  <g fill="${CREAM}" transform="translate(0 62) scale(1.12)">${emblem}</g>
  <path d="${WORDMARK}" ${LINE} stroke="${CREAM}" stroke-width="5.5" transform="translate(0 145) skewX(-8)"/>`;

const svg = (width: number, height: number, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${content}\n</svg>\n`;

/** What wraps the can: the same face at the front and the back. */
export const labelOf = (flavour: Flavour): string =>
  svg(
    LABEL.width,
    LABEL.height,
    [0.25, 0.75].map((at) => `<g transform="translate(${at * LABEL.width})">${face(flavour)}</g>`).join(''),
  );

/** The can from the front, which stands in for its model in 2D. */
export const pictureOf = (flavour: Flavour): string =>
  svg(
    136,
    204,
    `
  <clipPath id="can"><path d="M-56 0H56L67 16V156Q67 164 58 168H-58Q-67 164-67 156V16Z"/></clipPath>
  <linearGradient id="light">
    <stop stop-opacity=".3"/><stop offset=".2" stop-color="#fff" stop-opacity=".35"/>
    <stop offset=".4" stop-color="#fff" stop-opacity="0"/><stop offset="1" stop-opacity=".35"/>
  </linearGradient>
  <g transform="translate(68 18)">
  <rect x="-58" y="-14" width="116" height="16" rx="6" fill="#d5dbe3"/>
  <rect x="-56" y="160" width="112" height="20" rx="9" fill="#aab3bf"/>
  <g clip-path="url(#can)">${face(flavour)}
  <path d="M-67 0H67V168H-67Z" fill="url(#light)"/></g></g>`,
  );
