/** What every part of the flow works with: the host, and what is saved of one person. */
import { memberOf } from '../client/member.js';
import { createStore, type CampaignStore } from '../client/store.js';
import type { FlowHost } from './host.js';

export interface FlowContext extends FlowHost, CampaignStore {
  /** Empty for a guest. */
  memberId: string;
}

export function createContext(host: FlowHost): FlowContext {
  const memberId = memberOf(host.settings.playerToken);
  const onWriteFailed = (): void => host.warn('Storage is blocked or full.', 'storage');
  return { ...host, ...createStore(host.storage, host.settings, onWriteFailed, memberId), memberId };
}
