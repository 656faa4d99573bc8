import type { Sounds } from '../../../browser/audio/audio.js';
import { phrase, together } from '../../../browser/audio/effects.js';
import { notes, overChords } from '../../../browser/audio/notation.js';
import { bass, bell, drum, pluck, rattle, whoosh } from '../../../browser/audio/voices.js';

// A music-box waltz in E minor, with a middle section in G major.
const CHORDS = `
  Em Em A A  | C G Am B
  G  D  Em C | Am Em F# B`;

const MELODY = `
  B4 - E5 F#5 G5 -   | B5 - - A#5 B5 -  | C#6 - A5 - E5 - | F#5 G5 E5 - . .
  G5 - E5 G5 C6 -    | B5 - G5 - D5 -   | C5 E5 A5 - G5 E5 | F#5 - - - . .
  D5 - G5 A5 B5 -    | D6 - - A5 F#5 -  | G5 - B5 - E6 D6 | C6 - - G5 E5 -
  A5 - C6 B5 A5 -    | G5 - E5 - B4 -   | C#5 F#5 A#5 - F#5 E5 | D#5 - F#5 - . .`;

export const sounds: Sounds = {
  tune: {
    bpm: 104,
    stepsPerBar: 6,
    parts: [
      { voice: bell, volume: 0.034, steps: notes(MELODY) },
      { voice: pluck, volume: 0.014, steps: overChords(CHORDS, 3, '. . 358 . 358 .') },
      { voice: bass, volume: 0.026, steps: overChords(CHORDS, 2, '1 - - . . 5') },
      { voice: bell, volume: 0.007, steps: overChords(CHORDS, 6, '. . . 5 . 8') },
    ],
  },
  files: { clear: 'collectSoundSrc', striped: 'boosterSoundSrc', color: 'boosterSoundSrc' },
  effects: {
    move: phrase(whoosh, 0.4, 0.07, 'C6', 1.4),
    turn: phrase(whoosh, 0.45, 0.11, 'G5', 2.6),
    land: together(phrase(drum, 0.2, 0.05, 'G4'), phrase(rattle, 0.3, 0.06, 'E7')),
    clear: phrase(bell, 0.17, 0.055, 'G5 B5 D6 G6'),
    earn: phrase(pluck, 0.18, 0.06, '. . G5 D6 G6 D7'),
    // Each rises until the candies pop.
    striped: together(phrase(whoosh, 0.45, 0.37, 'G5', 2.6), phrase(drum, 0.3, 0.37, '. G4')),
    color: together(
      phrase(bell, 0.17, 0.06, 'G4 B4 D5 G5 B5 D6 G6+B5 - - -'),
      phrase(rattle, 0.3, 0.37, '. G5'),
    ),
    level: together(
      phrase(pluck, 0.18, 0.06, 'G4 B4 D5 G5 A4 D5 F#5 A5'),
      phrase(bell, 0.13, 0.06, '. . . . . . . . B5+G6 - - D7 - -'),
    ),
    end: phrase(pluck, 0.24, 0.075, 'E6 D6 C6 B5 A5 G5 F#5 E5 D5 C5 B4 A4 G4 F#4 E4 - - -'),
    won: phrase(bell, 0.17, 0.1, 'G4 B4 D5 G5 B5 D6 G6 - D6 G6+B5 - - -'),
  },
};
