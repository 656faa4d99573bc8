/** What every part of the flow works with: the host, and what is saved. */
import { CampaignStore } from '../client/store.js';
import type { FlowHost } from './host.js';

export interface FlowContext extends FlowHost {
  store: CampaignStore;
}

export const createContext = (host: FlowHost): FlowContext => ({
  ...host,
  store: new CampaignStore(host.storage, host.settings, () =>
    host.warn({ message: 'Storage is blocked or full, so a reload loses rewards.', attribute: 'storage' }),
  ),
});
