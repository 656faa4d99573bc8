// Written by `npm run generate` from the catalogue. Importing it registers every tag.
export type { PrizeName } from './core/prizes.js';
export type { Replay } from './core/run.js';
export type { CommonDetail, GameEventMap, GameStartingEvent } from './element/events.js';
export type { GameState } from './element/game-state.js';
export type { Theme } from './element/theme.js';

export { SnakeGame } from './games/snake-game/element.js';
export type { Events as SnakeGameEvents } from './games/snake-game/rules/events.js';
export { CandyBlast } from './games/candy-blast/element.js';
export type { Events as CandyBlastEvents } from './games/candy-blast/rules/events.js';
export { CandyPop } from './games/candy-pop/element.js';
export type { Events as CandyPopEvents } from './games/candy-pop/rules/events.js';
export { FallingCandy } from './games/falling-candy/element.js';
export type { Events as FallingCandyEvents } from './games/falling-candy/rules/events.js';
export { FoodCatch } from './games/food-catch/element.js';
export type { Events as FoodCatchEvents } from './games/food-catch/rules/events.js';

export * from './campaign/index.js';
