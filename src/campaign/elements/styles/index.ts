/** Imported together, the style sheets lie side by side in the script, where they compress best. */
export { formStyles } from './form.js';
export { leaderboardStyles } from './leaderboard.js';
export { plainStyles } from './plain.js';
export { hiddenStyles, rewardStyles } from './reward.js';
export { sharedStyles } from './shared.js';
export { campaignStyles } from './steps.js';
