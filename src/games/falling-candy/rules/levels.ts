/** The 25 levels, as they are in the default case of 6 by 12. `level-layout.ts` fits them to any other. */

// In a pattern each letter is a kind, assigned at random for each level, and a dot is empty. Pairs enter over the third column.
const EMPTY = '';
const PAIRS = `
    aa..bb
    bbccaa`;
const STEPS = `
    .....a
    ...bba
    .ccabb
    abbcca`;
const VALLEY = `
    a....b
    ab..cb
    bca.ac
    cabbca`;
const HILL = `
    ..aa..
    .bccb.
    abaabc
    cabbca`;
const TOWERS = `
    a....c
    a....c
    b.cc.a
    b.aa.a
    cabbcb`;
const STRIPES = `
    aabbcc
    bbccaa
    aabbcc
    ccaabb`;
const COMB = `
    .a.b.c
    .a.b.c
    .c.a.b
    bcbaab
    aabcca`;
const WELL = `
    ab....
    bc..ba
    ca.acb
    abdbac
    bcdcba`;
const ZIGZAG = `
    a...a.
    ba.aba
    cbabcb
    dcbcdc
    adcdad`;
const CHECKERS = `
    ababab
    bababa
    cdcdcd
    dcdcdc
    ababab`;
const RAINBOW = `
    abcdab
    bcdabc
    cdabcd
    dabcda
    abcdab`;
const CAULDRON = `
    a....a
    b....b
    ac..ca
    bdccdb
    cabdac
    dcabcd`;
const CASTLE = `
    a.b..c
    d.a.bd
    bcdacb
    cabdac
    dbcabd
    acdbca`;

export interface Level {
  /** Points to earn in this level, at 10 a candy. */
  goal: number;
  /** Rows a second. */
  speed: number;
  /** Rows from the floor to the top of the pattern. What does not fit is under the floor. */
  height: number;
  pattern: string;
}

// prettier-ignore
const TABLE: [goal: number, height: number, pattern: string][] = [
  /*  1 */ [120, 0, EMPTY],
  /*  2 */ [130, 0, EMPTY],
  /*  3 */ [160, 1, PAIRS],
  /*  4 */ [200, 2, PAIRS],
  /*  5 */ [210, 3, STEPS],
  /*  6 */ [220, 3, VALLEY],
  /*  7 */ [250, 3, HILL],
  /*  8 */ [260, 3, STRIPES],
  /*  9 */ [280, 4, TOWERS],
  /* 10 */ [300, 4, STEPS],
  /* 11 */ [330, 4, COMB],
  /* 12 */ [340, 3, ZIGZAG],
  // By default a fourth kind joins here, so the pattern is lower.
  /* 13 */ [360, 2, PAIRS],
  /* 14 */ [380, 3, VALLEY],
  /* 15 */ [400, 4, HILL],
  /* 16 */ [420, 5, COMB],
  /* 17 */ [440, 4, WELL],
  /* 18 */ [460, 4, ZIGZAG],
  /* 19 */ [480, 4, CHECKERS],
  /* 20 */ [500, 5, CAULDRON],
  /* 21 */ [520, 4, RAINBOW],
  /* 22 */ [540, 5, ZIGZAG],
  /* 23 */ [560, 6, CAULDRON],
  /* 24 */ [580, 5, CHECKERS],
  /* 25 */ [600, 6, CASTLE],
];

/** The speed starts at one row a second, and each level adds a tenth. */
export const LEVELS: readonly Level[] = TABLE.map(([goal, height, pattern], index) => ({
  goal,
  speed: (10 + index) / 10,
  height,
  pattern,
}));
