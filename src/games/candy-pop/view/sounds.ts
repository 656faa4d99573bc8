import type { Sounds } from '../../../browser/audio/audio.js';
import { phrase, together } from '../../../browser/audio/effects.js';
import { notes, overChords } from '../../../browser/audio/notation.js';
import { bass, bell, drum, lead, pluck, rattle, whistle } from '../../../browser/audio/voices.js';

// Synth-pop in F: a syncopated verse over arpeggios, then a rising chorus.
const CHORDS = `
  F Dm Bb C | F Dm Gm C
  Bb C Am Dm | Gm C F C`;

const MELODY = `
  A5 C6 . A5 F5 . G5 A5  | . F5 . D5 F5 - . .    | D5 F5 . Bb5 A5 . F5 G5 | - - E5 - C5 - . .
  A5 C6 . A5 F5 . G5 A5  | . D6 . C6 A5 - . .    | Bb5 A5 . G5 D5 . G5 A5 | G5 - - - . E5 F5 G5
  F5 - Bb5 - D6 D6 . C6  | - - G5 - E5 G5 . .    | E5 - A5 - C6 C6 . D6   | - - A5 - F5 A5 . .
  G5 - Bb5 - D6 D6 . F6  | E6 - C6 - G5 A5 Bb5 . | A5 C6 . F6 - - . .     | E6 . C6 . G5 . E5 G5`;

export const sounds: Sounds = {
  tune: {
    bpm: 148,
    stepsPerBar: 8,
    parts: [
      { voice: lead, volume: 0.024, steps: notes(MELODY) },
      { voice: pluck, volume: 0.014, steps: overChords(CHORDS, 4, '1 5 8 35 1 5 38 5') },
      { voice: bass, volume: 0.026, steps: overChords(CHORDS, 2, '1 . 1 8 . 1 5 8') },
      { voice: drum, volume: 0.036, steps: notes('C3 .') },
      { voice: rattle, volume: 0.014, steps: notes('C9 C9 C7 C9') },
    ],
  },
  files: {
    pop: 'collectSoundSrc',
    miss: 'missSoundSrc',
    rocket: 'boosterSoundSrc',
    bomb: 'boosterSoundSrc',
    burst: 'boosterSoundSrc',
  },
  effects: {
    pop: together(phrase(whistle, 0.24, 0.05, 'F4', 2.6), phrase(pluck, 0.2, 0.04, '. F5 C6')),
    earned: phrase(bell, 0.16, 0.05, '. . C6 F6 A6 C7'),
    fuse: phrase(lead, 0.1, 0.18, 'F4', 3),
    rocket: together(phrase(rattle, 0.5, 0.7, 'C6', 6), phrase(whistle, 0.14, 0.3, 'F5', 3)),
    bomb: together(phrase(drum, 0.5, 0.07, 'F3 C3'), phrase(rattle, 0.7, 1.2, 'C5', 0.2)),
    burst: phrase(bell, 0.14, 0.035, 'F5 G5 A5 C6 D6 F6 G6 A6 C7 F7'),
    miss: phrase(drum, 0.4, 0.1, 'G3'),
    tick: phrase(pluck, 0.2, 0.03, 'C6 . . G5'),
    shuffle: phrase(pluck, 0.2, 0.04, 'F4 C5 A4 F5 C5 A5 F5 C6'),
    badge: phrase(bell, 0.2, 0.08, 'F5 A5 C6 F6 - C6 F6 -'),
    end: together(
      phrase(whistle, 0.22, 0.6, 'F6', 0.2),
      phrase(bell, 0.2, 0.1, '. . . . . . . A5 C6 F6 - -'),
    ),
  },
};
