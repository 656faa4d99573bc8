/** The 25 levels, as they are in the default case of 6 by 12. `level-layout.ts` fits them to any other. */

/** Each letter is a kind, assigned at random for each level, and a dot is empty. Pairs enter over the third column. */
export const PATTERNS = {
  empty: '',
  pairs: `
    aa..bb
    bbccaa`,
  steps: `
    .....a
    ...bba
    .ccabb
    abbcca`,
  valley: `
    a....b
    ab..cb
    bca.ac
    cabbca`,
  hill: `
    ..aa..
    .bccb.
    abaabc
    cabbca`,
  towers: `
    a....c
    a....c
    b.cc.a
    b.aa.a
    cabbcb`,
  stripes: `
    aabbcc
    bbccaa
    aabbcc
    ccaabb`,
  comb: `
    .a.b.c
    .a.b.c
    .c.a.b
    bcbaab
    aabcca`,
  well: `
    ab....
    bc..ba
    ca.acb
    abdbac
    bcdcba`,
  zigzag: `
    a...a.
    ba.aba
    cbabcb
    dcbcdc
    adcdad`,
  checkers: `
    ababab
    bababa
    cdcdcd
    dcdcdc
    ababab`,
  rainbow: `
    abcdab
    bcdabc
    cdabcd
    dabcda
    abcdab`,
  cauldron: `
    a....a
    b....b
    ac..ca
    bdccdb
    cabdac
    dcabcd`,
  castle: `
    a.b..c
    d.a.bd
    bcdacb
    cabdac
    dbcabd
    acdbca`,
};

export interface Level {
  /** Points to earn in this level, at 10 a candy. */
  goal: number;
  /** Rows a second. */
  speed: number;
  /** Rows from the floor to the top of the pattern. What does not fit is under the floor. */
  height: number;
  pattern: keyof typeof PATTERNS;
}

// prettier-ignore
export const LEVELS: readonly Level[] = [
  /*  1 */ { goal: 120, speed: 1.0, height: 0, pattern: 'empty' },
  /*  2 */ { goal: 130, speed: 1.1, height: 0, pattern: 'empty' },
  /*  3 */ { goal: 160, speed: 1.2, height: 1, pattern: 'pairs' },
  /*  4 */ { goal: 200, speed: 1.3, height: 2, pattern: 'pairs' },
  /*  5 */ { goal: 210, speed: 1.4, height: 3, pattern: 'steps' },
  /*  6 */ { goal: 220, speed: 1.5, height: 3, pattern: 'valley' },
  /*  7 */ { goal: 250, speed: 1.6, height: 3, pattern: 'hill' },
  /*  8 */ { goal: 260, speed: 1.7, height: 3, pattern: 'stripes' },
  /*  9 */ { goal: 280, speed: 1.8, height: 4, pattern: 'towers' },
  /* 10 */ { goal: 300, speed: 1.9, height: 4, pattern: 'steps' },
  /* 11 */ { goal: 330, speed: 2.0, height: 4, pattern: 'comb' },
  /* 12 */ { goal: 340, speed: 2.1, height: 3, pattern: 'zigzag' },
  // By default a fourth kind joins here, so the pattern is lower.
  /* 13 */ { goal: 360, speed: 2.2, height: 2, pattern: 'pairs' },
  /* 14 */ { goal: 380, speed: 2.3, height: 3, pattern: 'valley' },
  /* 15 */ { goal: 400, speed: 2.4, height: 4, pattern: 'hill' },
  /* 16 */ { goal: 420, speed: 2.5, height: 5, pattern: 'comb' },
  /* 17 */ { goal: 440, speed: 2.6, height: 4, pattern: 'well' },
  /* 18 */ { goal: 460, speed: 2.7, height: 4, pattern: 'zigzag' },
  /* 19 */ { goal: 480, speed: 2.8, height: 4, pattern: 'checkers' },
  /* 20 */ { goal: 500, speed: 2.9, height: 5, pattern: 'cauldron' },
  /* 21 */ { goal: 520, speed: 3.0, height: 4, pattern: 'rainbow' },
  /* 22 */ { goal: 540, speed: 3.1, height: 5, pattern: 'zigzag' },
  /* 23 */ { goal: 560, speed: 3.2, height: 6, pattern: 'cauldron' },
  /* 24 */ { goal: 580, speed: 3.3, height: 5, pattern: 'checkers' },
  /* 25 */ { goal: 600, speed: 3.4, height: 6, pattern: 'castle' },
];
