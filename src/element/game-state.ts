/** The values of a game's `state`. */
export type GameState = 'ready' | 'starting' | 'playing' | 'paused' | 'over';
