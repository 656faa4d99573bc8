import { fromRoot } from '../../scripts/paths.js';

/** The built command, which is what users run, and starts in a third of the time that its source takes. */
export const BIN = fromRoot('lib/server/cli/bin.js');
