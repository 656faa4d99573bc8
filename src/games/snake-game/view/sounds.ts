import type { Sounds } from '../../../browser/audio/audio.js';
import { phrase, together } from '../../../browser/audio/effects.js';
import { notes, overChords } from '../../../browser/audio/notation.js';
import { bass, bell, drum, pluck, rattle, whistle } from '../../../browser/audio/voices.js';

// A swung tune in C: a quick theme, a slower rising middle, and the theme again.
const CHORDS = `
  C  Am F  G  | C  Am Dm G
  F  G  Em Am | Dm G  Em G
  C  Am F  Fm | C  G  C  G`;

const MELODY = `
  E5 -  G5 E5 .  C5 D5 E5 | A5 -  E5 -  .  .  C5 D5 | C5 -  F5 C5 .  A4 C5 F5 | D5 -  -  -  .  .  G4 D5
  E5 -  G5 E5 .  C5 D5 E5 | A5 -  C6 -  B5 A5 E5 -  | F5 -  A5 F5 .  D5 E5 F5 | G5 -  -  -  .  .  .  .
  A5 -  -  G5 A5 -  C6 -  | B5 -  -  A5 G5 -  D5 -  | G5 -  -  E5 G5 -  B5 -  | A5 -  -  -  E5 -  .  .
  F5 -  -  E5 F5 -  A5 -  | G5 -  -  F5 D5 -  B4 -  | E5 -  G5 -  B5 -  G5 -  | D6 -  -  -  B5 G5 F5 D5
  E5 -  G5 E5 .  C5 D5 E5 | A5 -  E5 -  .  .  E5 G5 | A5 -  C6 A5 .  F5 G5 A5 | Ab5 - -  -  F5 -  C5 D5
  E5 -  G5 E5 .  C5 D5 E5 | D5 -  G5 D5 .  B4 C5 D5 | C5 -  -  -  .  .  .  .  | .  .  G4 A4 B4 -  D5 -`;

export const sounds: Sounds = {
  tune: {
    bpm: 116,
    stepsPerBar: 8,
    swing: 0.2,
    parts: [
      { voice: bell, volume: 0.036, steps: notes(MELODY) },
      { voice: pluck, volume: 0.013, steps: overChords(CHORDS, 3, '. . 358 . . 5 358 .') },
      { voice: bass, volume: 0.028, steps: overChords(CHORDS, 2, '1 - . 1 5 - 8 .') },
      { voice: rattle, volume: 0.011, steps: notes('. . C9 . . . C9 G8') },
    ],
  },
  files: {
    eat: 'collectSoundSrc',
    multiplier: 'boosterSoundSrc',
    'golden-food': 'boosterSoundSrc',
    shield: 'boosterSoundSrc',
    save: 'boosterSoundSrc',
  },
  effects: {
    eat: together(phrase(whistle, 0.25, 0.06, 'G4 D5', 1.5), phrase(bell, 0.12, 0.06, '. . E6')),
    'speed-up': phrase(pluck, 0.26, 0.05, 'C5 E5 G5 C6 E6 -', 1.06),
    'speed-down': phrase(whistle, 0.24, 0.1, 'G5 E5 C5 - -', 0.8),
    multiplier: phrase(pluck, 0.2, 0.05, 'G5 C6 G6 -'),
    'golden-food': phrase(bell, 0.2, 0.05, 'C5 E5 G5 C6 E6 G6 C7 -'),
    shield: phrase(bell, 0.2, 0.11, 'C4+G4 - G4+C5 - -'),
    save: together(phrase(drum, 0.25, 0.1, 'E3'), phrase(bell, 0.16, 0.05, 'C7 G6 C6')),
    turn: phrase(whistle, 0.05, 0.025, 'E4', 1.2),
    end: together(
      phrase(drum, 0.4, 0.1, 'A3'),
      phrase(rattle, 0.4, 0.5, 'C6', 0.3),
      phrase(pluck, 0.26, 0.16, '. . G4 F#4 F4 E4 - - -', 0.97),
    ),
    won: together(
      phrase(bell, 0.2, 0.11, 'C5 E5 G5 C6 . A5 C6 . B5 D6 . E6 - - -'),
      phrase(pluck, 0.12, 0.11, 'C4+G4 - - - . F4+A4 - . G4+B4 - . G4+C5 - - -'),
    ),
  },
};
