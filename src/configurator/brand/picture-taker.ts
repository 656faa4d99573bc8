/** Plays real games in a hidden frame, one at a time and on a clock of its own, and copies how they look. */
import { TICK_MS } from '../../core/math.js';
import type { GameElement } from '../../element/game-element.js';
import { isKitPath } from '../model/kit-files.js';
import type { Project } from '../model/index.js';
import { momentOf } from './moment.js';

export const PICTURE_SIZE = { width: 330, height: 520 };
const PAGE = `<!doctype html><html lang="en"><title>Pictures</title>
<script src="../arcade/arcade.js"></script><body style="margin: 0; font-family: system-ui, sans-serif"></body></html>`;
/** The longest that a game lets one frame be. Only the last moments are played in short ones. */
const LONG_FRAME_MS = 250;
const CAREFUL_TICKS = 40;
const READY_POLL_MS = 10;
const READY_TIMEOUT_MS = 10_000;
/** Enough frames for a start screen's pieces to arrive. */
const START_FRAMES = 6;
/** A copy is still, and is no replay to the user. */
const STILL =
  '*, ::before, ::after { animation: none !important } .replay, .banner { display: none !important }';

export interface Picture {
  sheet: CSSStyleSheet;
  nodes: Node[];
}

interface Stage {
  page: Document;
  frame(ms: number): void;
}

let stage: Promise<Stage> | undefined;
let queue: Promise<unknown> = Promise.resolve();
const sheets = new Map<string, CSSStyleSheet>();

const wait = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

async function openStage(): Promise<Stage> {
  const iframe = Object.assign(document.createElement('iframe'), {
    ...PICTURE_SIZE,
    srcdoc: PAGE,
    inert: true,
  });
  iframe.className = 'picture-stage';
  iframe.title = 'Where the proposals are drawn';
  await new Promise((resolve) => document.body.appendChild(iframe).addEventListener('load', resolve));
  const view = iframe.contentWindow!;
  const callbacks = new Map<number, FrameRequestCallback>();
  let [lastId, now] = [0, 0];
  view.requestAnimationFrame = (callback): number => (callbacks.set(++lastId, callback), lastId);
  view.cancelAnimationFrame = (id): void => void callbacks.delete(id);
  return {
    page: view.document,
    frame(ms): void {
      now += ms;
      for (const [id, callback] of [...callbacks]) if (callbacks.delete(id)) callback(now);
    },
  };
}

function createGame(page: Document, { game, settings, theme, language }: Project): GameElement {
  if (!page.defaultView!.customElements.get(game)) throw new Error('The games’ script did not load.');
  const element = page.createElement(game) as GameElement;
  const fromPage = Object.entries(settings).map(([name, value]) => [
    name,
    isKitPath(value) ? `../${value}` : value,
  ]);
  Object.assign(element, Object.fromEntries(fromPage), {
    ...('renderer' in element && { renderer: '2d' }),
    lang: language || 'en',
    seed: 'proposal',
    storage: 'none',
    controls: 'none',
    muted: true,
  });
  element.style.cssText = `width: ${PICTURE_SIZE.width}px; height: ${PICTURE_SIZE.height}px`;
  for (const [name, value] of Object.entries(theme)) element.style.setProperty(name, value);
  return element;
}

/** The game's elements and styles, and its canvases at `scale` pixels for each of the page's. */
function copy(element: GameElement, scale: number): Picture {
  const root = element.shadowRoot!;
  const rules = root.adoptedStyleSheets.flatMap((sheet) => [...sheet.cssRules].map(({ cssText }) => cssText));
  const css = [...rules, STILL].join('\n');
  if (!sheets.has(css)) sheets.set(css, new CSSStyleSheet()).get(css)!.replaceSync(css);
  const holder = document.createElement('div');
  holder.append(...[...root.children].map((child) => document.importNode(child, true)));
  const originals = root.querySelectorAll('canvas');
  holder.querySelectorAll('canvas').forEach((canvas, index) => {
    const original = originals[index]!;
    const { clientWidth, clientHeight } = original;
    if (!clientWidth || !original.width) return canvas.remove();
    Object.assign(canvas.style, { width: `${clientWidth}px`, height: `${clientHeight}px` });
    const shrink = Math.min(1, (clientWidth * scale) / original.width);
    Object.assign(canvas, { width: original.width * shrink, height: original.height * shrink });
    const context = canvas.getContext('2d')!;
    context.imageSmoothingQuality = 'high';
    context.drawImage(original, 0, 0, canvas.width, canvas.height);
  });
  return { sheet: sheets.get(css)!, nodes: [...holder.children] };
}

async function take(project: Project, showsStart: boolean, scale: number): Promise<Picture> {
  const { page, frame } = await (stage ??= openStage());
  const element = page.body.appendChild(createGame(page, project));
  try {
    let isReady = false;
    void element.whenReady.then(() => (isReady = true));
    for (let waited = 0; !isReady && waited < READY_TIMEOUT_MS; waited += READY_POLL_MS) {
      await wait(READY_POLL_MS);
      frame(0);
    }
    if (showsStart) for (let count = 0; count < START_FRAMES; count++) frame(LONG_FRAME_MS);
    else await playTo(element, project, frame);
    await element.updateComplete;
    return copy(element, scale);
  } finally {
    element.remove();
  }
}

async function playTo(element: GameElement, project: Project, frame: Stage['frame']): Promise<void> {
  const { replay, tick } = momentOf(project);
  element.watch(replay);
  await element.updateComplete;
  // Each frame plays a tick or more, unless the game has stopped drawing.
  for (let frames = 0; frames < tick + CAREFUL_TICKS; frames++) {
    const left = tick - element.snapshot().tick;
    if (left <= 0) return;
    // A game pauses when its tab is hidden.
    if (element.state === 'paused') element.start();
    frame(left > CAREFUL_TICKS ? LONG_FRAME_MS : 3 * TICK_MS);
  }
}

/** `wanted` is asked when its turn comes, and may have changed its mind. */
export function takePicture(
  wanted: () => { project: Project; showsStart: boolean; scale: number } | undefined,
): Promise<Picture | undefined> {
  const picture = queue.then(() => {
    const order = wanted();
    return order && take(order.project, order.showsStart, order.scale);
  });
  queue = picture.catch(() => undefined);
  return picture;
}
