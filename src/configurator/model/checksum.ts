/** FNV-1a, as eight hex digits. It tells files apart and finds damage, and is no defence against forgery. */
export const checksumOf = (bytes: Uint8Array): string =>
  (bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0)
    .toString(16)
    .padStart(8, '0');
