/** Draws a kiosk's home-screen icon: her logo, or else a play button. */
import { averageColor, isDark, readableOn } from '../../browser/color.js';
import type { DrawIcon } from './kiosk.js';

/** A home screen may cut the icon to a circle, so the logo keeps to the middle. */
const LOGO_SHARE = 0.64;
const PLAY_BUTTON = 'M38 29 73 50 38 71Z';
const MIDDLE_GREY = '#767676';

function drawLogo(
  context: CanvasRenderingContext2D,
  size: number,
  logo: HTMLImageElement,
  ink: string,
): void {
  context.fillStyle = isDark(averageColor(logo, MIDDLE_GREY)) ? 'white' : ink;
  context.fillRect(0, 0, size, size);
  // An SVG need not state a size.
  const ratio = logo.naturalWidth / logo.naturalHeight || 1;
  const [width, height] = [
    Math.min(1, ratio) * size * LOGO_SHARE,
    Math.min(1, 1 / ratio) * size * LOGO_SHARE,
  ];
  context.imageSmoothingQuality = 'high';
  context.drawImage(logo, (size - width) / 2, (size - height) / 2, width, height);
}

function drawPlayButton(context: CanvasRenderingContext2D, size: number, accent: string): void {
  context.fillStyle = accent;
  context.fillRect(0, 0, size, size);
  context.scale(size / 100, size / 100);
  context.fillStyle = readableOn(accent);
  context.fill(new Path2D(PLAY_BUTTON));
}

/** `logoUrl` must be of this origin, or the canvas cannot be read. */
export const iconDrawer =
  (logoUrl?: string): DrawIcon =>
  async (size, { accent, ink }) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
    const context = canvas.getContext('2d')!;
    if (logoUrl) {
      const logo = Object.assign(new Image(), { src: logoUrl });
      await logo.decode();
      drawLogo(context, size, logo, ink);
    } else drawPlayButton(context, size, accent);
    const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
    return new Uint8Array(await blob!.arrayBuffer());
  };
