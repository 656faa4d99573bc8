/** Who a `player-token` is for. Only the server checks its signature. */
import { attempt } from '../../browser/scope.js';

/** The token's `sub`, since a shop signs a new token for the same member at each visit. Empty for a guest. */
export const memberOf = (token: string): string =>
  attempt(() => JSON.parse(atob(token.split('.')[1]!.replace(/-/g, '+').replace(/_/g, '/'))).sub) ?? token;
