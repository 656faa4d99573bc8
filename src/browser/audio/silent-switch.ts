/** On an iPhone an audio element plays through the silent switch, unless the page's audio session is `ambient`. */

const playing = new Set<object>();
let hasSetSession = false;

/** The type holds for the whole page, so one that the page chose stays, and ours is undone after the last sound. */
export function obeySilentSwitch(source: object, isPlaying: boolean): void {
  const session = (navigator as { audioSession?: { type: string } }).audioSession;
  playing[isPlaying ? 'add' : 'delete'](source);
  if (isPlaying && session?.type === 'auto') {
    session.type = 'ambient';
    hasSetSession = true;
  } else if (hasSetSession && !playing.size) {
    if (session?.type === 'ambient') session.type = 'auto';
    hasSetSession = false;
  }
}
