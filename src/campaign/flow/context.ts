/** What every part of the flow works with. */
import { ServerClient } from '../client/server-client.js';
import { CampaignStore } from '../client/store.js';
import type { FlowHost } from './host.js';
import { Player } from './player.js';
import { Rewards } from './rewards.js';

export interface FlowContext {
  host: FlowHost;
  store: CampaignStore;
  server: ServerClient;
  player: Player;
  rewards: Rewards;
}

export function createContext(host: FlowHost): FlowContext {
  const store = new CampaignStore(host.storage, host.settings, () =>
    host.warn({
      message: 'Storage is blocked or full, so rewards and the ranking last only until a reload.',
      attribute: 'storage',
    }),
  );
  return {
    host,
    store,
    server: new ServerClient(host, () => host.settings.endpoint),
    player: new Player(host, store),
    rewards: new Rewards(host, store),
  };
}
