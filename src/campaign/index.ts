/** Importing this registers the three campaign elements. */
import { define } from '../element/base/define.js';
import { GameCampaign } from './elements/campaign.js';
import { GameLeaderboard } from './elements/leaderboard.js';
import { GameReward } from './elements/reward.js';

export type { LeadSubmittedEvent } from './events.js';
export { GameCampaign, GameLeaderboard, GameReward };

define('game-campaign', GameCampaign);
define('game-reward', GameReward);
define('game-leaderboard', GameLeaderboard);

declare global {
  interface HTMLElementTagNameMap {
    'game-campaign': GameCampaign;
    'game-reward': GameReward;
    'game-leaderboard': GameLeaderboard;
  }
}
