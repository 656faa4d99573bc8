/** Draws as the manager's page lists them. */
import type { Draw } from '../../../protocol/admin.js';
import { listDraws, type DrawSummary } from '../../store/draws.js';
import { isoTime } from '../calendar.js';
import type { CampaignContext } from '../context.js';
import { fileNamesOfDraw } from '../draw/files.js';

export const describeDraw = (draw: DrawSummary): Draw => ({
  name: draw.name,
  from: isoTime(draw.starts_at),
  to: isoTime(draw.ends_at),
  minScore: draw.min_score,
  winners: draw.winners,
  reserves: draw.reserves,
  source: draw.source,
  openedAt: isoTime(draw.opened_at),
  entryCount: draw.entry_count,
  sha256: draw.sha256,
  numbers: JSON.parse(draw.numbers ?? 'null'),
  drawnAt: draw.drawn_at === null ? null : isoTime(draw.drawn_at),
  files: fileNamesOfDraw(draw),
});

export const describeDraws = async ({ campaign, store }: CampaignContext): Promise<Draw[]> =>
  (await listDraws(store.db, campaign.name)).map(describeDraw);
