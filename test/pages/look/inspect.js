/** Judges what a page shows against a brand's palette. The page needs `installInspector` and the hand-moved clock. */
import { blendsOf, contrastOn, hexOf } from './colors.js';

const TEXT_CONTRAST = 4.5;

const call = (page, method, ...args) =>
  page.evaluate((method, args) => window[Symbol.for('inspector')][method](...args), method, args);

/** Sets the three variables on the page, and waits for its game to follow. */
export async function setPalette({ page, until }, { paper, ink, accent }) {
  // In a layer of its own, text is smoothed with greys and not with the screen's coloured subpixels.
  const css = `--game-paper: ${paper}; --game-ink: ${ink}; --game-accent: ${accent}; will-change: opacity`;
  await page.evaluate((css) => (document.body.style.cssText = css), css);
  await until((paper) => document.querySelector('.game').theme.paper === paper, paper);
}

export function hueFaults(colors, palette) {
  const isBlend = blendsOf(palette);
  const foreign = colors.filter((color) => !isBlend(color)).map(hexOf);
  return foreign.length ? [`${foreign.length} colours of a foreign hue, such as ${foreign.slice(0, 4)}`] : [];
}

function contrastFaults({ text, color, opacity, grounds }) {
  const [worst] = grounds
    .map((ground) => ({ ground, ratio: contrastOn(ground, color, opacity) }))
    .sort((one, other) => one.ratio - other.ratio);
  if (!worst || worst.ratio >= TEXT_CONTRAST) return [];
  const ink = hexOf(color) + (opacity < 1 ? ` at ${opacity.toFixed(2)}` : '');
  return [`"${text}" has a contrast of ${worst.ratio.toFixed(2)}: ${ink} on ${hexOf(worst.ground)}`];
}

/** What is wrong on the screen now, and the texts that were measured. */
export async function inspect({ page }, palette, { isCanvasOnTop = false } = {}) {
  const screenshot = () => page.screenshot({ encoding: 'base64', optimizeForSpeed: true });
  await call(page, 'hold');
  const whole = await screenshot();
  await call(page, 'hideText', isCanvasOnTop);
  const { colors, texts } = await call(page, 'read', whole, await screenshot());
  return {
    faults: [...hueFaults(colors, palette), ...texts.flatMap(contrastFaults)],
    texts: texts.filter(({ grounds }) => grounds.length),
  };
}

export const canvasColors = ({ page }) =>
  page.$eval('.game', (game) => window[Symbol.for('inspector')].canvasColors(game));
