/** Every subcommand, in the order of the help. Each is a file in commands/. */
import type { Command } from './command.js';
import { backup } from './commands/backup.js';
import { disqualify } from './commands/disqualify.js';
import { drawExport, drawOpen, drawRun, drawVerify } from './commands/draw.js';
import { erase } from './commands/erase.js';
import { exportLeads, exportMoments, exportResults } from './commands/export.js';
import { findCodes } from './commands/find-codes.js';
import { importCodes } from './commands/import-codes.js';
import { init } from './commands/init.js';
import { odds } from './commands/odds.js';
import { replay } from './commands/replay.js';
import { serve } from './commands/serve.js';
import { stock } from './commands/stock.js';
import { studio } from './commands/studio.js';

export const COMMANDS: Record<string, Command> = {
  init,
  serve,
  odds,
  'import-codes': importCodes,
  stock,
  'export-leads': exportLeads,
  'export-results': exportResults,
  'export-moments': exportMoments,
  'find-codes': findCodes,
  replay,
  disqualify,
  erase,
  'draw-open': drawOpen,
  'draw-run': drawRun,
  'draw-export': drawExport,
  'draw-verify': drawVerify,
  backup,
  studio,
};
