/** What each script may weigh, in bytes after gzip at level 9. */
import { gzipSync } from 'node:zlib';

const GAME_LIMIT = 56_000;

const OTHER_LIMITS: Record<string, number> = {
  'campaign.js': 30_000,
  'arcade.js': 140_000,
  'arcade-3d.js': 165_000,
};

const kilobytes = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

export function weigh(file: string, content: Uint8Array): { fits: boolean; report: string } {
  const size = gzipSync(content, { level: 9 }).length;
  const limit = OTHER_LIMITS[file] ?? GAME_LIMIT;
  const fits = size <= limit;
  const verdict = fits ? 'limit' : `${size - limit} bytes OVER the limit of`;
  return { fits, report: `dist/${file}: ${kilobytes(size)} gzipped, ${verdict} ${kilobytes(limit)}` };
}
