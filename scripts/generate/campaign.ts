/** Gathers what is public about the campaign elements. test/node/slow/manifest.test.js holds the slots and parts to src/campaign. */
import { campaignSettings, leaderboardSettings, rewardSettings } from '../../src/campaign/settings.js';
import { campaignStrings, leaderboardStrings, rewardStrings } from '../../src/locales/index.js';
import { readEvents } from './events.js';
import { englishOf, type ElementFacts } from './games.js';
import { VARIABLES, type Described } from './styling.js';

export interface CampaignFacts extends ElementFacts {
  /** The file of its class. */
  source: string;
  /** Its interface in src/campaign/events.ts. */
  eventsName: string;
  /** The default slot has the empty name. */
  slots: Described;
  parts: Described;
  variables: Described;
}

const ELEMENTS: Omit<CampaignFacts, 'events'>[] = [
  {
    tag: 'game-campaign',
    className: 'GameCampaign',
    source: 'src/campaign/elements/campaign.ts',
    eventsName: 'CampaignEvents',
    table: campaignSettings,
    english: englishOf(campaignStrings),
    slots: {
      '': 'The game, its rewards and its ranking. Any other child stays above or below the game.',
      lead: "The page's own form, or a third party's.",
      closed: 'Replaces the message shown before `starts-at` and after `ends-at`.',
      'no-plays': 'Shown when the player has no plays left. When to come back is said below it.',
      'sign-in':
        'Replaces the message shown when the server wants a valid `player-token`. Put a link to sign in here.',
    },
    parts: {
      cover: 'The backdrop of a step, over the game.',
      panel: 'The card that holds a step.',
      title: "A step's title.",
      result: 'The final score.',
      goal: "How far off the game's goal was.",
      notice: 'The line that says that something is being sent, or has failed.',
      plays: 'The line that says how many plays are left, or when the next one is.',
      logo: "The game's `logo-image`, above a step.",
      practice: 'The label over a run: that it is practice, or what has sold out.',
      button: "Each button of a step, except the form's own.",
      'main-button': 'The Play or Play again button.',
    },
    variables: {},
  },
  {
    tag: 'game-reward',
    className: 'GameReward',
    source: 'src/campaign/elements/reward.ts',
    eventsName: 'RewardEvents',
    table: rewardSettings,
    english: englishOf(rewardStrings),
    slots: { '': 'What was won, in words or pictures.' },
    parts: {
      reward: 'The whole coupon.',
      code: 'The code.',
      copy: 'The Copy button.',
      keep: 'The line that says to keep the code.',
      earlier: 'The codes won on other days or weeks.',
      link: 'The link to `href`.',
    },
    variables: {},
  },
  {
    tag: 'game-leaderboard',
    className: 'GameLeaderboard',
    source: 'src/campaign/elements/leaderboard.ts',
    eventsName: 'LeaderboardEvents',
    table: leaderboardSettings,
    english: englishOf(leaderboardStrings),
    slots: {},
    parts: {
      leaderboard: 'The whole box.',
      title: 'The heading, which names the period.',
      nickname: 'The form that asks for a nickname.',
      status: 'The line for loading, no scores or an error.',
      table: 'The table.',
      row: 'Each row of scores.',
      'own-row': "The player's own row.",
    },
    variables: {
      '--game-accent': "The tint of the player's own row.",
      '--game-font': "The font family. Default: the page's.",
      '--game-radius': VARIABLES['--game-radius']!,
      '--game-paper': 'The fill of the box, where `--game-ink` is set too.',
      '--game-ink': 'The text, where `--game-paper` is set too.',
      '--game-panel': 'The fill of the box. Default: the paper, or off-white.',
      '--game-panel-text': 'The text. Default: the ink, or near-black.',
    },
  },
];

export const loadCampaign = (): CampaignFacts[] =>
  ELEMENTS.map((each) => ({ ...each, events: readEvents('src/campaign/events.ts', each.eventsName) }));
