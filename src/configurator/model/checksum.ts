/** FNV-1a, as eight hex digits. It distinguishes files and detects corruption, but is not cryptographic. */
export const checksumOf = (bytes: Uint8Array): string =>
  (bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5) >>> 0)
    .toString(16)
    .padStart(8, '0');
