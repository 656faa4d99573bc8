/** The configurator without its page: nothing here touches the DOM. */
export { campaignFileOf } from './campaign-file.js';
export { cautionsOf } from './cautions.js';
export { filesOf, zipOf, type Load } from './download.js';
export { droppedPath, droppedPaths, isDropped, replaceDropped } from './dropped.js';
export * from './edits.js';
export { newCampaignName, newField, newReward } from './fresh.js';
export * from './games.js';
export { linkOf, readLink } from './link.js';
export { markupOf } from './markup.js';
export { meaningOf } from './meaning.js';
export { questionOf } from './question.js';
export { readSnippet } from './read-snippet.js';
export { FORMATS, snippetOf, type Format } from './snippet.js';
export * from './work.js';
