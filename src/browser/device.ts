/** Vibration and full screen, either of which a browser may lack or refuse. */
import { attempt } from './scope.js';

/** Before the first gesture Chromium logs an error for each call. */
export function vibrate(ms: number): void {
  if (navigator.userActivation?.hasBeenActive !== false) attempt(() => navigator.vibrate(ms));
}

export const canGoFullscreen = (element: Element): boolean =>
  !!element.ownerDocument.fullscreenEnabled && !!element.requestFullscreen;

const isFullscreen = (element: Element): boolean =>
  (element.getRootNode() as Partial<Document>).fullscreenElement === element;

export function toggleFullscreen(element: Element, portrait: boolean): void {
  attempt(async () => {
    if (isFullscreen(element)) return element.ownerDocument.exitFullscreen();
    await element.requestFullscreen();
    const orientation = screen.orientation as { lock?(orientation: string): Promise<void> };
    if (portrait) await orientation.lock?.('portrait');
  });
}
