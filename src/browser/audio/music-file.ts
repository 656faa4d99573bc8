import { clamp } from '../../core/math.js';
import { obeySilentSwitch } from './silent-switch.js';

/** A brand's own music. An audio element plays it, because Web Audio would need CORS headers. */
export interface MusicFile {
  /** Switches to this URL, or to none, and says whether it is playable as far as is known. */
  choose(url: string): boolean;
  /** Call during a gesture: it retries playback that the browser blocked. */
  unlock(): void;
  /** Moves one frame's worth towards playing or silence. */
  fade(on: boolean): void;
  pause(): void;
  rewind(): void;
}

const VOLUME = 0.4;
const FADE_FRAMES = 8;

export function createMusicFile(onError: (url: string) => void): MusicFile {
  const failed = new Set<string>();
  let element: HTMLAudioElement | undefined;
  let chosen = '';
  let askedToPlay = false;
  /** Counted here, since iOS ignores a written volume and reads it back only for a moment. */
  let fadeFrame = 0;

  function pause(): void {
    element?.pause();
    askedToPlay = false;
    fadeFrame = 0;
    if (element) obeySilentSwitch(element, false);
  }

  return {
    pause,
    choose(url): boolean {
      if (failed.has(url)) url = '';
      if (url === chosen) return !!url;
      chosen = url;
      pause();
      if (element) {
        // Loading with no source ends the download and frees the decoder.
        element.onerror = null;
        element.removeAttribute('src');
        element.load();
      }
      element = url ? new Audio(url) : undefined;
      if (!element) return false;
      element.loop = true;
      element.volume = 0;
      element.onerror = (): void => {
        failed.add(url);
        onError(url);
      };
      // Safari lets an element play later if it was loaded during a gesture.
      element.load();
      return true;
    },
    unlock(): void {
      if (askedToPlay) element?.play().catch(() => {});
    },
    fade(on): void {
      if (!element) return;
      fadeFrame = clamp(fadeFrame + (on ? 1 : -1), 0, FADE_FRAMES);
      element.volume = (VOLUME * fadeFrame) / FADE_FRAMES;
      if (on) obeySilentSwitch(element, true);
      if (on && !askedToPlay) element.play().catch(() => {});
      askedToPlay ||= on;
      if (!fadeFrame) pause();
    },
    rewind(): void {
      if (element) element.currentTime = 0;
    },
  };
}
