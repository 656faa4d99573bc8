import type { Sounds } from '../../../browser/audio/audio.js';
import { phrase, together } from '../../../browser/audio/effects.js';
import { notes, overChords } from '../../../browser/audio/notation.js';
import { bass, bell, drum, pluck, rattle, whistle } from '../../../browser/audio/voices.js';

// A calypso in F: a syncopated theme, a middle of long notes, and the theme again.
const CHORDS = `
  F  Bb C  F  | F  Bb C  F
  Dm Am Bb F  | Gm Dm Gm C
  F  Bb C  Dm | Bb F  C  F`;

const MELODY = `
  C5 -  .  F5 -  A5 G5 F5 | D5 -  .  F5 -  .  D5 .   | E5 -  .  G5 - Bb5 A5 G5 | A5 - . F5 - . .  .
  C5 -  .  F5 -  A5 C6 A5 | Bb5 - .  F5 -  .  D5 F5  | G5 -  .  E5 - C5  D5 E5 | F5 - - .  . . F5 G5
  A5 -  -  -  -  F5 A5 D6 | C6 -  -  A5 -  -  E5 -   | F5 -  -  -  - D5  F5 Bb5 | A5 - - F5 - - C5 -
  D5 -  G5 -  Bb5 - A5 G5 | F5 -  -  A5 -  -  D5 -   | Bb4 - D5 -  G5 -  F5 D5 | E5 - - G5 - - .  .
  C5 -  .  F5 -  A5 G5 F5 | D5 -  .  F5 -  .  Bb5 .  | C6 -  .  G5 - Bb5 A5 G5 | A5 - . F5 - . D5 .
  D6 -  .  Bb5 - F5 G5 Bb5 | A5 - .  F5 -  C5 F5 A5  | G5 -  .  E5 - C5  D5 E5 | F5 - - .  . . .  .`;

export const sounds: Sounds = {
  tune: {
    bpm: 124,
    stepsPerBar: 8,
    parts: [
      { voice: bell, volume: 0.036, steps: notes(MELODY) },
      { voice: pluck, volume: 0.012, steps: overChords(CHORDS, 3, '. 358 . 358 . . 358 .') },
      { voice: bass, volume: 0.028, steps: overChords(CHORDS, 2, '1 - . 3 - . 5 .') },
      { voice: rattle, volume: 0.01, steps: notes('C9 . G8 C9 . G8 C9 .') },
    ],
  },
  files: {
    catch: 'collectSoundSrc',
    bonus: 'collectSoundSrc',
    trash: 'missSoundSrc',
    multiplier: 'boosterSoundSrc',
    magnet: 'boosterSoundSrc',
    shower: 'boosterSoundSrc',
    shield: 'boosterSoundSrc',
    save: 'boosterSoundSrc',
  },
  effects: {
    catch: together(phrase(whistle, 0.25, 0.055, 'F4 C5', 1.7), phrase(bell, 0.12, 0.055, '. . F6')),
    bonus: together(phrase(whistle, 0.18, 0.06, 'F4', 2), phrase(bell, 0.17, 0.05, '. A5 C6 F6 A6 C7 -')),
    trash: together(
      phrase(drum, 0.36, 0.1, 'G3'),
      phrase(rattle, 0.3, 0.3, 'E6', 0.5),
      phrase(pluck, 0.16, 0.1, 'B3+F4 Bb3+E4 -', 0.9),
    ),
    multiplier: phrase(pluck, 0.26, 0.06, 'F5 C6 F6 -'),
    magnet: phrase(whistle, 0.25, 0.1, 'F4 F4 F4 C5 -', 2),
    shower: phrase(bell, 0.17, 0.06, 'F6 C6 A5 F6 C6 A5 C6 F6 C7 -'),
    shield: phrase(bell, 0.17, 0.1, 'F4+C5 - F5+C6 - -'),
    save: together(phrase(drum, 0.36, 0.1, 'G3'), phrase(bell, 0.17, 0.05, 'C7 F6 C6')),
    level: phrase(pluck, 0.26, 0.06, 'F4 A4 C5 F5 A5 C6 -', 1.04),
    end: together(
      phrase(whistle, 0.16, 0.13, '. . C5 A4 F4 D4', 1.3),
      phrase(pluck, 0.16, 0.13, '. . . . . . F3+C4 - - -'),
    ),
  },
};
