/** The plain look. What is good is solid and in the accent; trash is hollow, and crossed out. */
import { mix } from '../../../browser/color.js';
import { fill, oval, posed, stroke, type Context, type Painting } from '../../../stage/paint.js';
import { textOn, type PlainPalette } from '../../../stage/palette.js';

/** An apple, a pear, two cherries and a strawberry: each a body, and its leaves. */
const FRUITS = [
  ['M-36 10A36 36 0 0 0 36 10A36 36 0 0 0-36 10', 'M0-30A20 20 0 0 1 20-50A20 20 0 0 1 0-30'],
  [
    'M-15-14A15 15 0 0 1 15-14C15 0 32 2 32 18A32 30 0 0 1-32 18C-32 2-15 0-15-14',
    'M0-33A18 18 0 0 0-18-51A18 18 0 0 0 0-33',
  ],
  [
    'M-46 22a22 22 0 0 0 44 0a22 22 0 0 0-44 0M2 22a22 22 0 0 0 44 0a22 22 0 0 0-44 0',
    'M-26-3Q-22-30 4-46Q22-30 26-3H21Q18-26 4-39Q-17-26-21-3Z',
  ],
  [
    'M-22-22H22Q36-22 36-6C36 18 14 46 0 46S-36 18-36-6Q-36-22-22-22',
    'M0-26A20 20 0 0 1 20-46A20 20 0 0 1 0-26A20 20 0 0 0-20-46A20 20 0 0 0 0-26',
  ],
] as const;

/** A bin, a bottle and a sack. */
const TRASH = [
  'M-30-28H30L24 44H-24ZM-38-28H38M-11-28V-42H11V-28',
  'M-8-47H8V-28L25-12V44H-25V-12L-8-28Z',
  'M-8-27-18-44H18L8-27 34-4V44H-34V-4ZM-8-27H8',
];

const STAR = 'M0-30 8-10 29-9 12 4 18 25 0 13-18 25-12 4-29-9-8-10Z';
const CROSS = 'M-12-12 12 12M12-12-12 12';
const BOWL = 'M-48-12H48A48 48 0 0 1 13 34V42H22V48H-22V42H-13V34A48 48 0 0 1-48-12Z';
const LINE = 5;

function hollow(context: Context, shape: string, { boardPaper, danger }: PlainPalette, width: number): void {
  fill(context, shape, boardPaper);
  stroke(context, shape, danger, width);
  posed(context, { y: 11 }, () => stroke(context, CROSS, danger, width));
}

/** The bonus, which is also the mark beside anything special and the coin of the last screen. */
export const starArt =
  ({ tones, marks }: PlainPalette): Painting =>
  (context) => {
    fill(context, oval(0, 0, 47), tones[0]!);
    fill(context, STAR, marks[0]!);
  };

/** The mark beside a brand's trash, and over the player who caught some. */
export const crossArt =
  (palette: PlainPalette): Painting =>
  (context) => {
    // A margin of board keeps it apart from a dark catcher or pack behind it.
    fill(context, oval(0, 0, 56), palette.boardPaper);
    fill(context, oval(0, 0, 47), palette.danger);
    const line = textOn(mix(palette.boardPaper, palette.danger), palette);
    posed(context, { scaleX: 1.5 }, () => stroke(context, CROSS, line, 7));
  };

export const plainItemArt = (palette: PlainPalette): Record<'food' | 'trash' | 'bonus', Painting[]> => ({
  food: FRUITS.map(([body, leaves]) => (context) => {
    fill(context, body, palette.tones[0]!);
    fill(context, leaves, palette.boardInk);
  }),
  trash: TRASH.map((shape) => (context) => hollow(context, shape, palette, LINE)),
  bonus: [starArt(palette)],
});

/** The catcher, which stands on the lower edge of its box. Hurt, it looks like the trash that it caught. */
export const bowlArt =
  (palette: PlainPalette, isHurt: boolean): Painting =>
  (context) =>
    isHurt ? hollow(context, BOWL, palette, 3) : fill(context, BOWL, palette.player);
