// Written by `npm run generate`.
import type * as Campaign from '../lib/campaign/events.js';
import type * as Kit from '../lib/index.js';
import type { PopupEvents } from '../lib/placements/popup/events.js';
import type { GamePopup } from '../lib/placements/popup/index.js';
import type { KioskEvents } from '../lib/placements/kiosk/events.js';
import type { GameKiosk } from '../lib/placements/kiosk/index.js';

export interface Tags {
  'snake-game': { element: Kit.SnakeGame; events: Kit.GameEventMap<Kit.SnakeGameEvents> };
  'candy-blast': { element: Kit.CandyBlast; events: Kit.GameEventMap<Kit.CandyBlastEvents> };
  'candy-pop': { element: Kit.CandyPop; events: Kit.GameEventMap<Kit.CandyPopEvents> };
  'falling-candy': { element: Kit.FallingCandy; events: Kit.GameEventMap<Kit.FallingCandyEvents> };
  'food-catch': { element: Kit.FoodCatch; events: Kit.GameEventMap<Kit.FoodCatchEvents> };
  'game-campaign': { element: Kit.GameCampaign; events: Campaign.EventMapOf<Campaign.CampaignEvents> };
  'game-reward': { element: Kit.GameReward; events: Campaign.EventMapOf<Campaign.RewardEvents> };
  'game-leaderboard': {
    element: Kit.GameLeaderboard;
    events: Campaign.EventMapOf<Campaign.LeaderboardEvents>;
  };
  'game-popup': { element: GamePopup; events: Campaign.EventMapOf<PopupEvents> };
  'game-kiosk': { element: GameKiosk; events: Campaign.EventMapOf<KioskEvents> };
}
