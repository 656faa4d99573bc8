import { fileURLToPath } from 'node:url';

/** The full path of a file or folder that comes with the package. */
export const inPackage = (path: string): string =>
  fileURLToPath(new URL(`../../../${path}`, import.meta.url));
