import { obeySilentSwitch } from './silent-switch.js';

/** A brand's own effects. Audio elements play them, as they do its music, so the files need no CORS headers. */
export interface EffectFiles {
  /** Loads these, and drops all others. Safari lets an element play later if it was loaded during a gesture. */
  choose(urls: string[]): void;
  /** Calls `otherwise` if the file has not arrived, has failed, or may not play. */
  play(url: string, otherwise: () => void): void;
  pause(): void;
}

export function createEffectFiles(onError: (url: string) => void): EffectFiles {
  const elements = new Map<string, HTMLAudioElement>();

  function stop(element: HTMLAudioElement): void {
    element.pause();
    obeySilentSwitch(element, false);
  }

  return {
    choose(urls): void {
      for (const [url, element] of elements) {
        if (urls.includes(url)) continue;
        element.onerror = null;
        stop(element);
        elements.delete(url);
      }
      for (const url of urls) {
        if (!url || elements.has(url)) continue;
        const element = new Audio(url);
        elements.set(url, element);
        element.onerror = (): void => onError(url);
        element.onended = (): void => stop(element);
        element.load();
      }
    },
    play(url, otherwise): void {
      const element = elements.get(url);
      if (!element?.readyState || element.error) return otherwise();
      obeySilentSwitch(element, true);
      element.currentTime = 0;
      element.play().catch(({ name }: Error) => {
        // An AbortError means that it was stopped on purpose.
        if (name === 'AbortError') return;
        stop(element);
        otherwise();
      });
    },
    pause: () => elements.forEach(stop),
  };
}
