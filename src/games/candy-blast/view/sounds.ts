import type { Sounds } from '../../../browser/audio/audio.js';
import { phrase, together } from '../../../browser/audio/effects.js';
import { notes, overChords } from '../../../browser/audio/notation.js';
import { bass, drum, lead, pluck, rattle, whistle, whoosh } from '../../../browser/audio/voices.js';

// Arcade pop in C: an off-beat hook, played twice, then a chorus of long notes.
const CHORDS = `
  C G Am F  | C G F G
  F G Em Am | F G C G`;

const MELODY = `
  G5 . G5 E5 . G5 . C6 | B5 - . G5 . D5 E5 G5 | A5 . A5 E5 . A5 . C6 | A5 - - G5 F5 - . .
  G5 . G5 E5 . G5 . C6 | B5 - . G5 . G5 B5 D6 | C6 . C6 A5 . F5 . A5 | G5 - - - . C5 E5 G5
  A5 - - C6 - - A5 -   | B5 - - D6 - - B5 -   | G5 - - B5 - - E6 D6  | C6 - - A5 - - . .
  A5 - - C6 - - A5 -   | B5 - - D6 - - B5 -   | E6 . E6 D6 . C6 . G5 | D6 - - - . D5 E5 G5`;

export const sounds: Sounds = {
  tune: {
    bpm: 128,
    stepsPerBar: 8,
    parts: [
      { voice: lead, volume: 0.024, steps: notes(MELODY) },
      { voice: pluck, volume: 0.011, steps: overChords(CHORDS, 4, '. 135 . 135 . 135 . 358') },
      { voice: bass, volume: 0.026, steps: overChords(CHORDS, 2, '1 8 1 8 1 8 5 8') },
      { voice: drum, volume: 0.036, steps: notes('C3 .') },
      { voice: rattle, volume: 0.014, steps: notes('. C9 C7 C9') },
    ],
  },
  files: { blast: 'collectSoundSrc', boom: 'boosterSoundSrc', fever: 'boosterSoundSrc' },
  effects: {
    touch: phrase(whistle, 0.25, 0.06, 'G4', 2.2),
    link: phrase(pluck, 0.28, 0.09, 'C5'),
    drop: phrase(whistle, 0.14, 0.08, 'G4', 0.6),
    blast: together(
      phrase(whistle, 0.2, 0.05, 'G4 C4', 0.5),
      phrase(rattle, 0.3, 0.07, '. C7 - -', 0.3),
      phrase(pluck, 0.18, 0.05, '. C5 G5 C6 E6'),
    ),
    bomb: phrase(pluck, 0.28, 0.06, '. . . G3 C4 G4 C5'),
    fuse: phrase(whoosh, 0.45, 0.4, 'C7', 2.2),
    boom: together(phrase(drum, 0.4, 0.4, 'G3'), phrase(rattle, 0.4, 0.7, 'C5', 0.3)),
    fever: phrase(lead, 0.16, 0.07, 'C5 E5 G5 C6 . G5 C6+E6 - - -'),
    feverEnd: phrase(lead, 0.1, 0.09, 'C6 G5 E5 C5'),
    danger: phrase(lead, 0.16, 0.08, 'A5 . A5'),
    end: phrase(whistle, 0.24, 0.09, 'G5 A5 E5 F5 C5 D5 A4 B4 F4 G4 C4 - -', 0.85),
  },
};
