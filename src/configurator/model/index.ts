/** The configurator without its page: nothing here touches the DOM. */
export { campaignFileOf } from './campaign-file.js';
export { closesBeforeOpening, publishWarningsOf } from './publish-warnings.js';
export { filesOf, zipOf, type Load } from './download.js';
export { droppedPath, droppedPaths, isDropped, replaceDropped } from './dropped.js';
export * from './edits.js';
export { newCampaignName, newField, newReward } from './new-items.js';
export * from './games.js';
export * from './kit-files.js';
export * from './placements.js';
export * from './promotion-settings.js';
export { linkOf, readLink } from './link.js';
export { markupOf } from './markup.js';
export { describeScale } from './describe-scale.js';
export { oddsInputOf } from './odds-input.js';
export { readSnippet } from './read-snippet.js';
export { FORMATS, snippetOf, type Format } from './snippet.js';
export * from './project.js';
export * from './workspace.js';
