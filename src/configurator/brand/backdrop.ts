/** The playful look's backdrop in a brand's colours, as SVG: a glow, soft rays, bubbles and hills. */
import { createRandom } from '../../core/random.js';
import { lchOf, tone } from './colors.js';

const SIDE = 1000;
const CENTER = { x: 500, y: 330 };
const RAYS = 14;
const BUBBLES = 46;

function rays(): string {
  const point = (turn: number): string =>
    `${Math.round(CENTER.x + SIDE * Math.sin(turn * 2 * Math.PI))} ${Math.round(CENTER.y + SIDE * Math.cos(turn * 2 * Math.PI))}`;
  return Array.from(
    { length: RAYS },
    (_, index) => `M${CENTER.x} ${CENTER.y}L${point(index / RAYS)} ${point((index + 0.5) / RAYS)}z`,
  ).join('');
}

function bubbles(colors: string[]): string {
  const random = createRandom('backdrop');
  const pick = (low: number, high: number): number => Math.round(random.between(low, high));
  return Array.from(
    { length: BUBBLES },
    (_, index) =>
      `<circle cx="${pick(0, SIDE)}" cy="${pick(0, SIDE)}" r="${pick(4, 17)}" fill="${colors[index % colors.length]}"/>`,
  ).join('');
}

/** Above the hills it stays close to `ground`, which is also the page's colour. */
export function backdropSvg(ground: string, brandColors: string[], [farHill, nearHill]: string[]): string {
  const { l, c } = lchOf(ground);
  const shade = (lighter: number): string => tone(ground, l + lighter, c);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${SIDE}" height="${SIDE}" viewBox="0 0 ${SIDE} ${SIDE}">
<radialGradient id="glow" cy="${CENTER.y / SIDE}" r=".7"><stop stop-color="${shade(0.06)}"/><stop offset="1" stop-color="${shade(-0.04)}"/></radialGradient>
<path d="M0 0h${SIDE}v${SIDE}H0z" fill="url(#glow)"/>
<path d="${rays()}" fill="#fff" opacity="${l > 0.6 ? 0.2 : 0.05}"/>
<g opacity=".22">${bubbles([...brandColors, '#fff'])}</g>
<path d="M0 700q250-130 500-20t500-70v390H0z" fill="${farHill}" opacity=".3"/>
<path d="M0 800q230-90 480-10t520-50v260H0z" fill="${farHill}"/>
<path d="M0 890q260 70 520 10t480 10v90H0z" fill="${nearHill}"/>
</svg>
`;
}
