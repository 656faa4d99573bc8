/** Logos and product photos as a shop has them, drawn in a page so that the browser's own encoders write them. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const svg = (width, height, content) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${content}</svg>`;

const word = (text, x, y, size, fill, more = '') =>
  `<text x="${x}" y="${y}" font-size="${size}" font-family="sans-serif" font-weight="800" fill="${fill}" ${more}>${text}</text>`;

const wordmark = (mark, letters) =>
  svg(
    900,
    360,
    `<path d="M90 250q-10-140 150-150 10 150-120 150l70-90z" fill="${mark}"/>${word('Orbado', 260, 232, 130, letters)}`,
  );

const petals = ['#e8283c', '#ff8a1f', '#ffc814', '#2fae4f', '#1f7ae0', '#8a3fd1'].map(
  (fill, index) =>
    `<ellipse cx="250" cy="130" rx="48" ry="78" fill="${fill}" transform="rotate(${index * 60} 250 220)"/>`,
);

export const LOGOS = {
  green: wordmark('#0a7d4f', '#0a7d4f'),
  yellow: wordmark('#ffd400', '#ffd400'),
  black: wordmark('#000', '#000'),
  white: wordmark('#fff', '#fff'),
  twoColors: wordmark('#e4572e', '#14284b'),
  manyColors: svg(500, 500, petals.join('') + word('Orbado', 250, 470, 84, '#222', 'text-anchor="middle"')),
  badge: svg(
    500,
    500,
    `<circle cx="250" cy="250" r="200" fill="#c8102e"/>${word('Orbado', 250, 280, 88, '#fff', 'text-anchor="middle"')}`,
  ),
};

/** Side light over the pack, a white label on it, and a soft shadow under it. */
const packshot = (outline, fill, name, cap = '') =>
  svg(
    1000,
    1000,
    `<filter id="soft" x="-1" y="-3" width="3" height="7"><feGaussianBlur stdDeviation="18"/></filter>
    <linearGradient id="light"><stop stop-opacity=".16"/><stop offset=".25" stop-color="#fff" stop-opacity=".3"/>
      <stop offset=".5" stop-opacity="0"/><stop offset="1" stop-opacity=".25"/></linearGradient>
    <ellipse cx="540" cy="805" rx="230" ry="30" opacity=".4" filter="url(#soft)"/>
    <path d="${outline}" fill="${fill}"/><path d="${outline}" fill="url(#light)"/>${cap}
    <circle cx="500" cy="570" r="100" fill="#fff"/>${word(name, 500, 590, 52, '#222', 'text-anchor="middle"')}`,
  );

const CAN = 'M370 260h260l25 50v460l-25 35H370l-25-35V310z';
const LID = '<rect x="365" y="238" width="270" height="26" rx="10" fill="#9aa0a8"/>';

export const PHOTOS = {
  can: packshot(CAN, '#e0312f', 'Cola', LID),
  bottle: packshot(
    'M455 200h90v90q0 40 50 90t45 100v290q0 35-35 35H395q-35 0-35-35V480q-5-50 45-100t50-90z',
    '#2f9e57',
    'Lime',
    '<rect x="445" y="165" width="110" height="50" rx="10" fill="#f2c230"/>',
  ),
  jar: packshot(
    'M340 380h320q50 30 50 90v270q0 65-65 65H355q-65 0-65-65V470q0-60 50-90z',
    '#f59e1b',
    'Honey',
    '<rect x="320" y="310" width="360" height="76" rx="16" fill="#3a2a20"/>',
  ),
  carton: packshot(
    'M400 200h200v50l50 100v455H350V350l50-100z',
    '#fbfbfb',
    'Milk',
    '<path d="M350 700h300v60H350zM400 200h200v40H400z" fill="#2b74ea"/>',
  ),
  otherCan: packshot(CAN, '#d92b3a', 'Cherry', LID),
};

/** Runs in the page. A JPEG gets a white ground and a sensor's noise. */
async function rasterize(source, type, width) {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(source)}` });
  await image.decode();
  const height = Math.round((width * image.height) / image.width);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (type === 'image/jpeg') Object.assign(context, { fillStyle: '#fdfdfc' }).fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0, width, height);
  if (type === 'image/jpeg') {
    const pixels = context.getImageData(0, 0, width, height);
    let seed = 1;
    for (let at = 0; at < pixels.data.length; at++)
      if (at % 4 < 3) pixels.data[at] += ((seed = (seed * 48271) % 2147483647) % 9) - 4;
    context.putImageData(pixels, 0, 0);
  }
  return canvas.toDataURL(type, 0.8).split(',')[1];
}

/** Writes each SVG source under its name, in the format of that name, and returns the paths. */
export async function writePictures(page, folder, sources, width = 1000) {
  mkdirSync(folder, { recursive: true });
  const paths = [];
  for (const [name, source] of Object.entries(sources)) {
    const type = { jpg: 'image/jpeg', png: 'image/png' }[name.split('.').pop()];
    const content = type
      ? Buffer.from(await page.evaluate(rasterize, source, type, width), 'base64')
      : source;
    paths.push(join(folder, name));
    writeFileSync(paths.at(-1), content);
  }
  return paths;
}
