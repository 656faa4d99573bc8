/** src/index.ts, which is `arcade-elements` itself. */
import type { GameFacts } from './games.js';

const gameExports = ({ tag, className }: GameFacts): string => `
export { ${className} } from './games/${tag}/element.js';
export type { Events as ${className}Events } from './games/${tag}/rules/events.js';`;

export const entrySource = (games: GameFacts[]): string => `
// Written by \`npm run generate\` from the catalogue. Importing it registers every tag.
export type { PrizeName } from './core/prizes.js';
export type { Replay } from './core/run.js';
export type { CommonDetail, GameEventMap, GameStartingEvent } from './element/events.js';
export type { GameState } from './element/game-state.js';
export type { Theme } from './element/theme.js';
${games.map(gameExports).join('')}

export * from './campaign/index.js';
`;
