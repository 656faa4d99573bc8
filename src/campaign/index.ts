/** Importing this registers the three campaign elements. */
// Languages and styles come first, so that they do not part the script's code, which then compresses better.
import '../locales/index.js';
import { define } from '../element/base/define.js';
import './elements/styles/index.js';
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
