import { openRun } from '../../src/core/run.js';
import { defaultsOf } from '../../src/core/settings.js';

/** Returns a function that opens a run of `rules`. Its settings are taken as they are, over `base` and the defaults. */
export const runOpener =
  (rules, base) =>
  (settings, seed = 'test') =>
    openRun(rules, `${seed}`, { ...defaultsOf(rules.settings), ...base, ...settings });
