/** Writes other characters as escapes, so that a file works whichever encoding it is read in. */
export const toAscii = (code: string): string =>
  code.replace(/[\u0080-\uffff]/g, (unit) => {
    const hex = unit.charCodeAt(0).toString(16);
    return hex.length === 2 ? `\\x${hex}` : `\\u${hex.padStart(4, '0')}`;
  });
