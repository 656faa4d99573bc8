/** A `<p>` cannot hold a form or a `<div>`: the parser ends it there, and leaves the campaign's other children after it. */
import { attempt } from '../../browser/scope.js';

/** The end tag that is left over makes an empty paragraph. */
const TORN_PARAGRAPH = 'p:has(game-campaign):has(~ :is([slot=lead], game-reward, game-leaderboard, p:empty))';

export const isCutShort = (campaign: Element): boolean =>
  !campaign.nextSibling && !!attempt(() => campaign.closest(TORN_PARAGRAPH));

/** The campaign's one warning speaks for the children that it lost. */
export const wasCutOff = (element: Element): boolean =>
  !!attempt(() => element.closest(`${TORN_PARAGRAPH} ~ *`));
