import { obeySilentSwitch } from './silent-switch.js';

/** A brand's own effects. Audio elements play them, as they do its music, so the files need no CORS headers. */
export interface EffectFiles {
  /** Safari lets an element play later if it was loaded during a gesture. */
  load(url: string): void;
  /** Returns false if the file has not arrived, or has failed. */
  play(url: string | undefined): boolean;
  pause(): void;
}

export function createEffectFiles(onError: (url: string) => void): EffectFiles {
  const elements = new Map<string | undefined, HTMLAudioElement>();
  return {
    load(url): void {
      if (!url || elements.has(url)) return;
      const element = new Audio(url);
      elements.set(url, element);
      element.onerror = (): void => onError(url);
      // It also pauses at its end.
      element.onpause = (): void => obeySilentSwitch(element, !element.paused);
      element.load();
    },
    play(url): boolean {
      const element = elements.get(url);
      if (!element?.readyState || element.error) return false;
      element.currentTime = 0;
      element.play().catch(() => {});
      obeySilentSwitch(element, !element.paused);
      return true;
    },
    pause: () => elements.forEach((element) => element.pause()),
  };
}
