import type { Steps } from './notation.js';
import type { Voice } from './voices.js';

/** A part shorter than the tune, such as one bar of drums, repeats. */
export interface Track {
  voice: Voice;
  volume: number;
  steps: Steps;
}

export interface Tune {
  /** Beats a minute. A beat is two steps. */
  bpm: number;
  /** Only the tests read it, to check that the parts fill whole bars. */
  stepsPerBar: number;
  /** The share of a step by which every second step comes late. */
  swing?: number;
  parts: Track[];
}

export interface Sequencer {
  /** Schedules the notes that fall due soon. */
  advance(out: AudioNode, tempo: number): void;
  /** Goes back to the first bar. */
  rewind(): void;
}

/** Seconds scheduled ahead: enough to cover a few slow frames. */
const LOOKAHEAD = 0.25;
/** A note scheduled for this very instant would lose its attack, and click. */
export const LEAD_IN = 0.015;

export function createSequencer({ bpm, swing = 0, parts }: Tune): Sequencer {
  let step = 0;
  let due = 0;
  let lastOut: AudioNode | undefined;
  return {
    advance(out, tempo): void {
      const now = out.context.currentTime;
      const stepSeconds = 30 / bpm / tempo;
      // After a stall or a break the tune goes on from its place, instead of catching up.
      if (out !== lastOut || due < now) due = now + LEAD_IN;
      lastOut = out;
      for (; due < now + LOOKAHEAD; due += stepSeconds, step++) {
        const at = due + (step % 2) * swing * stepSeconds;
        for (const { voice, volume, steps } of parts) {
          const note = steps[step % steps.length];
          note?.frequencies.forEach((frequency) =>
            voice({ out, at, seconds: note.length * stepSeconds, frequency, volume }),
          );
        }
      }
    },
    rewind(): void {
      step = 0;
    },
  };
}
