/** Each of these is sent to the page as text, so it uses nothing from outside itself. */

export function recordProblems() {
  const problems = (window.problems = []);
  addEventListener('error', (event) => problems.push(event.message));
  addEventListener('unhandledrejection', (event) => problems.push(String(event.reason)));
  addEventListener('GameWarning', (event) => problems.push(event.detail.message));
  console.error = (...words) => problems.push(words.join(' '));
}

/** Gives frames of no length until the game is drawn by `renderer`, or has said why it will not be. */
export async function untilDrawnBy(renderer) {
  const clock = window[Symbol.for('clock')];
  let isReady = false;
  window.game.whenReady.then(() => (isReady = true));
  while (!window.problems.length && !(isReady && window.game.activeRenderer === renderer)) {
    await clock.settle();
    await clock.frame(0);
  }
  return window.problems;
}

export async function advance(ms, hz) {
  await window[Symbol.for('clock')].advance(ms, hz);
  return window.game.snapshot();
}

export const boxOf = (part) =>
  window.game.shadowRoot.querySelector(`[part~=${part}]`).getBoundingClientRect().toJSON();

/** Ends the CSS animations, which run on the real clock, so that a screenshot shows a settled page. */
export function settle() {
  for (const animation of window.game.shadowRoot.getAnimations()) animation.finish();
  return window[Symbol.for('clock')].settle();
}

export function showBackdrop(isShown) {
  window.game.shadowRoot.querySelector('.layers canvas').style.opacity = isShown ? '' : '0';
  return window[Symbol.for('clock')].settle();
}

/** The pieces are on the WebGL canvas in 3D, and otherwise on the layers in front of the backdrop. */
export function showPieces(isShown) {
  const [, ...layers] = window.game.shadowRoot.querySelectorAll('.layers canvas');
  const is2d = window.game.activeRenderer === '2d';
  for (const layer of layers) if (is2d || !layer.getContext('2d')) layer.style.opacity = isShown ? '' : '0';
  return window[Symbol.for('clock')].settle();
}

/** Gives the square in the page's corner its next shade of red, and returns that shade's number. */
export function changeMark() {
  window.shade = ((window.shade ?? 0) + 1) % 16;
  window.mark.style.background = `rgb(${16 * window.shade} 0 0)`;
  return window.shade;
}

export async function markIn(png) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const context = new OffscreenCanvas(4, 4).getContext('2d', { willReadFrequently: true });
  context.drawImage(image, 0, 0);
  return Math.round(context.getImageData(3, 3, 1, 1).data[0] / 16);
}

/** Within `box` of two screenshots: the share of pixels that differ, and how many colours the first has there. */
export async function compare(screenshots, { x, y, width, height }) {
  const [one, other] = await Promise.all(
    screenshots.map(async (png) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      context.drawImage(image, -x, -y);
      return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    }),
  );
  const changed = one.filter((pixel, index) => pixel !== other[index]);
  return { share: changed.length / one.length, colors: new Set(changed).size };
}
