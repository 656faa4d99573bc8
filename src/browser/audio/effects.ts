import { notes } from './notation.js';
import { bell, pluck, type Voice } from './voices.js';

/** Plays into `out` at a time on the audio clock, with every frequency multiplied by `pitch`. */
export type Effect = (out: AudioNode, at: number, pitch: number) => void;

/** A note list at `step` seconds a step. With `slide`, each note bends by that ratio. */
export function phrase(voice: Voice, volume: number, step: number, text: string, slide = 1): Effect {
  return (out, at, pitch) =>
    notes(text).forEach((note, index) =>
      note?.frequencies.forEach((frequency) =>
        voice({
          out,
          at: at + index * step,
          seconds: note.length * step,
          frequency: frequency * pitch,
          volume,
          slide,
        }),
      ),
    );
}

export function together(...effects: Effect[]): Effect {
  return (...args) => effects.forEach((effect) => effect(...args));
}

/** The same in every game, unless it has its own under the same name. */
export const sharedEffects: Record<string, Effect> = {
  start: phrase(pluck, 0.3, 0.09, 'G4 C5 G5 -'),
  prize: phrase(bell, 0.2, 0.06, 'G5 C6 E6 G6 E6 C7 - -'),
  praise: phrase(bell, 0.2, 0.06, 'C5 E5 G5 C6 - -'),
  best: together(
    phrase(bell, 0.2, 0.11, 'G5 G5 G5 C6 - G5 C6 E6 - - -'),
    phrase(pluck, 0.12, 0.11, '. . . C4+E4 - . . G4+C5 - - -'),
  ),
};
