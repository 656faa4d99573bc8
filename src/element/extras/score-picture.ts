/** Draws the square picture of a score that a player shares, in the game's theme. */
import { attempt } from '../../browser/scope.js';
import type { Theme } from '../theme.js';

export interface ScorePicture {
  theme: Theme;
  logo: HTMLImageElement | undefined;
  /** The game's canvases, back to front. */
  layers: HTMLCanvasElement[];
  title: string;
  label: string;
  score: string;
  message: string;
}

type Context = CanvasRenderingContext2D;

const SIDE = 1080;
const MARGIN = 90;
const WIDTH = SIDE - 2 * MARGIN;
const LOGO_BOX = { top: 70, width: 520, height: 150 };
/** The picture is about this many times as wide as a game on a phone. */
const ZOOM = 3;

const createContext = (side: number): Context =>
  Object.assign(document.createElement('canvas'), { width: side, height: side }).getContext('2d')!;

/** A canvas that holds another origin's image would keep the whole picture from being saved. */
const isReadable = (layer: HTMLCanvasElement): boolean =>
  !!attempt(() => {
    const probe = createContext(1);
    probe.drawImage(layer, 0, 0);
    return probe.getImageData(0, 0, 1, 1);
  });

function fillBox(context: Context, color: string, top: number, height: number, radius: number): void {
  context.fillStyle = color;
  context.beginPath();
  context.roundRect(MARGIN, top, WIDTH, height, radius);
  context.fill();
}

/** The playful look has the last board behind it, dimmed as it is behind the result. */
function drawGround(context: Context, { theme, layers }: ScorePicture): void {
  const fill = (color: string): void => {
    context.fillStyle = color;
    context.fillRect(0, 0, SIDE, SIDE);
  };
  fill('#fff');
  if (theme.look === 'plain') return fill(theme.paper);
  fill(theme.backgroundColor || theme.ink);
  for (const layer of layers.filter(isReadable)) {
    const side = Math.min(layer.width, layer.height);
    context.drawImage(
      layer,
      (layer.width - side) / 2,
      (layer.height - side) / 2,
      side,
      side,
      0,
      0,
      SIDE,
      SIDE,
    );
  }
  context.globalAlpha = 0.7;
  fill(theme.backgroundColor || theme.ink);
  context.globalAlpha = 1;
}

function drawLogo(context: Context, logo: HTMLImageElement): void {
  const scale = Math.min(LOGO_BOX.width / logo.naturalWidth, LOGO_BOX.height / logo.naturalHeight);
  const [width, height] = [logo.naturalWidth * scale, logo.naturalHeight * scale];
  context.drawImage(logo, (SIDE - width) / 2, LOGO_BOX.top + (LOGO_BOX.height - height) / 2, width, height);
}

export function drawScorePicture(picture: ScorePicture): HTMLCanvasElement {
  const { theme, logo } = picture;
  const context = createContext(SIDE);
  const isPlain = theme.look === 'plain';
  const radius = Math.min(parseFloat(theme.radius) * ZOOM || 0, 70);
  const top = logo ? 270 : 170;

  /** One centred line, made smaller until it fits. */
  function write(text: string, y: number, size: number, color: string): void {
    const font = (pixels: number): string => `${isPlain ? 400 : 900} ${pixels}px ${theme.font}`;
    context.font = font(size);
    context.font = font(size * Math.min(1, (WIDTH - 80) / context.measureText(text).width));
    context.fillStyle = color;
    // The isolate gives the line the direction of its own first letter.
    context.fillText(`\u2068${text}\u2069`, SIDE / 2, top + y);
  }

  drawGround(context, picture);
  if (logo) drawLogo(context, logo);
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  // As on the result screen, the plain look has the score on a block of ink.
  const [ground, ink] = isPlain ? [theme.panelText, theme.wash] : [theme.panel, theme.panelText];
  fillBox(context, ground, top, 560, radius);
  write(picture.title, 105, 92, ink);
  write(picture.label, 235, 46, ink);
  write(picture.score, 395, 250, ink);
  fillBox(context, theme.accent, top + 590, 140, radius);
  write(picture.message, 662, 54, theme.accentText);
  return context.canvas;
}
