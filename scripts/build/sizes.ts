/** What each script and skin may weigh, in bytes after gzip at level 9. */
import { gzipSync } from 'node:zlib';

const GAME_LIMIT = 56_000;
/** For the files that one game fetches. */
const SKIN_LIMIT = 60_000;

const OTHER_LIMITS: Record<string, number> = {
  'campaign.js': 30_000,
  'arcade.js': 140_000,
  'arcade-3d.js': 165_000,
  'arcade-models.js': 85_000,
  'arcade-extras.js': 12_000,
  'loader.js': 3_000,
  'popup.js': 14_000,
  'kiosk.js': 24_000,
};

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

export interface Verdict {
  fits: boolean;
  report: string;
}

const gzippedSize = (content: Uint8Array): number => gzipSync(content, { level: 9 }).length;

function compare(name: string, size: number, limit: number): Verdict {
  const fits = size <= limit;
  const verdict = fits ? 'limit' : `${size - limit} bytes OVER the limit of`;
  return { fits, report: `dist/${name}: ${kilobytes(size)} gzipped, ${verdict} ${kilobytes(limit)}` };
}

export const weigh = (file: string, content: Uint8Array): Verdict =>
  compare(file, gzippedSize(content), OTHER_LIMITS[file] ?? GAME_LIMIT);

/** `downloads` has the files of each game. A server compresses each file on its own. */
export function weighSkin(name: string, downloads: Uint8Array[][]): Verdict {
  const sizes = downloads.map((files) => files.reduce((sum, file) => sum + gzippedSize(file), 0));
  return compare(`skins/${name}, for its heaviest game`, Math.max(...sizes), SKIN_LIMIT);
}
