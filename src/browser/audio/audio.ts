import { createEffectFiles } from './effect-files.js';
import { sharedEffects, type Effect } from './effects.js';
import { createMusicFile } from './music-file.js';
import { createSequencer, LEAD_IN, type Tune } from './sequencer.js';

/** What a game's sounds.ts exports as `sounds`. The effects include `end`. */
export interface Sounds {
  tune: Tune;
  effects: Record<string, Effect>;
  /** The setting whose file replaces an effect, beside those of `SHARED_FILES`. */
  files?: Record<string, FileSetting>;
}

const FILE_SETTINGS = [
  'collectSoundSrc',
  'missSoundSrc',
  'boosterSoundSrc',
  'prizeSoundSrc',
  'gameOverSoundSrc',
] as const;
type FileSetting = (typeof FILE_SETTINGS)[number];

const SHARED_FILES: Sounds['files'] = {
  prize: 'prizeSoundSrc',
  end: 'gameOverSoundSrc',
  won: 'gameOverSoundSrc',
};

export interface AudioOptions extends Record<FileSetting, string> {
  muted: boolean;
  effects: boolean;
  music: boolean;
  musicSrc: string;
}

export interface GameAudio {
  /** Creates or resumes the context, unless muted or the page has had no gesture. Call it at every gesture. */
  unlock(): void;
  /** `pitch` is a frequency ratio; without one it varies a little. */
  play(name: string, pitch?: number): void;
  /** Call every frame. `tempo` is a ratio. Turning the music off keeps its place. */
  update(musicOn: boolean, tempo: number): void;
  rewind(): void;
  /** Fades everything and suspends the context, until there is something to play. */
  suspend(): void;
  /** Frees everything. A later `unlock()` starts afresh. */
  dispose(): void;
}

/** The time constant of a fade, in seconds. */
const FADE = 0.025;
const PITCH_SPREAD = 0.06;
const LIMIT_DB = -9;

/** Browsers refuse to resume, suspend or close for many reasons, and the game plays on regardless. */
const ignore = (): void => {};

/** A faded bus is never reused, so notes already scheduled on it cannot come back. */
function fadeOut(bus: GainNode | undefined): undefined {
  bus?.gain.setTargetAtTime(0, bus.context.currentTime + LEAD_IN, FADE);
}

export function createAudio(
  sounds: Sounds,
  options: () => AudioOptions,
  onMusicError: (url: string) => void,
  onEffectError: (url: string) => void,
): GameAudio {
  const effects = { ...sharedEffects, ...sounds.effects };
  const sequencer = createSequencer(sounds.tune);
  const file = createMusicFile(onMusicError);
  const effectFiles = createEffectFiles(onEffectError);
  const fileSettings = { ...SHARED_FILES, ...sounds.files };
  let context: AudioContext | undefined;
  let limiter: DynamicsCompressorNode | undefined;
  let musicBus: GainNode | undefined;
  let effectsBus: GainNode | undefined;
  let isActive = false;

  function createBus(into: AudioNode): GainNode {
    const bus = into.context.createGain();
    bus.connect(into);
    return bus;
  }

  function loadEffectFiles(): void {
    if (options().effects) for (const name of FILE_SETTINGS) effectFiles.load(options()[name]);
  }

  function unlock(): void {
    const { muted, music, musicSrc } = options();
    if (muted || navigator.userActivation?.hasBeenActive === false) return;
    isActive = true;
    file.choose(music ? musicSrc : '');
    file.unlock();
    loadEffectFiles();
    try {
      if (!context || context.state === 'closed') {
        musicBus = effectsBus = limiter = undefined;
        context = new AudioContext();
        limiter = context.createDynamicsCompressor();
        limiter.threshold.value = LIMIT_DB;
        limiter.knee.value = 0;
        limiter.connect(context.destination);
      }
      context.resume().catch(ignore);
    } catch {
      // No Web Audio just now; the next gesture tries again.
    }
  }

  function suspend(): void {
    // A brand's effect may outlast the animation, and is cut short only where it must not be heard.
    if (options().muted || document.hidden) effectFiles.pause();
    if (!isActive) return;
    isActive = false;
    file.pause();
    musicBus = fadeOut(musicBus);
    effectsBus = fadeOut(effectsBus);
    if (!context) return;
    // Suspending at once would click, so a silent source waits out the fade on the audio clock.
    const wait = context.createConstantSource();
    wait.offset.value = 0;
    wait.connect(context.destination);
    wait.onended = (): void => {
      if (!isActive) context?.suspend().catch(ignore);
    };
    wait.start();
    wait.stop(context.currentTime + FADE * 8);
  }

  return {
    unlock,
    suspend,
    play(name, pitch = 1 + (Math.random() - 0.5) * PITCH_SPREAD): void {
      if (!isActive) unlock();
      if (!isActive || options().muted || !options().effects) return;
      const setting = fileSettings[name];
      if (effectFiles.play(setting && options()[setting]) || !limiter) return;
      // A suspended context would queue effects and play them all at once, so only the latest is kept.
      if (context?.state !== 'running') effectsBus = void effectsBus?.disconnect();
      effects[name]?.((effectsBus ??= createBus(limiter)), limiter.context.currentTime + LEAD_IN, pitch);
    },
    update(musicOn, tempo): void {
      const { muted, music, musicSrc } = options();
      const on = musicOn && music;
      if (muted) return suspend();
      if (on && !isActive) unlock();
      if (!isActive) return;
      loadEffectFiles();
      const hasFile = music && file.choose(musicSrc);
      file.fade(on);
      if (on && !hasFile && limiter) {
        if (context?.state === 'running') sequencer.advance((musicBus ??= createBus(limiter)), tempo);
      } else musicBus = fadeOut(musicBus);
    },
    rewind(): void {
      musicBus = fadeOut(musicBus);
      sequencer.rewind();
      file.rewind();
      effectFiles.pause();
    },
    dispose(): void {
      isActive = false;
      file.choose('');
      effectFiles.pause();
      context?.close().catch(ignore);
      context = limiter = musicBus = effectsBus = undefined;
    },
  };
}
