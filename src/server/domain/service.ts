import type { Campaign } from './campaign-file.js';
import type { Store } from '../store/database.js';
import type { Verifier } from '../verifier.js';

/** What a running campaign works with. */
export interface Service {
  campaign: Campaign;
  store: Store;
  verifier: Verifier;
  now(): number;
}
