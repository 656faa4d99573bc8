/** The classic scripts of dist/: where each starts, and the tags that it defines. */
import { existsSync } from 'node:fs';
import { catalogue } from '../../src/games/catalogue.js';
import { fromRoot } from '../paths.js';

export interface Script {
  input: string;
  tags: string[];
}

const GAME_TAGS = catalogue.map(({ rules }) => rules.tag);

const CAMPAIGN_TAGS = ['game-campaign', 'game-reward', 'game-leaderboard'];

const COMBINED: Record<string, Script> = {
  campaign: { input: 'src/campaign/index.ts', tags: CAMPAIGN_TAGS },
  arcade: { input: 'src/index.ts', tags: [...GAME_TAGS, ...CAMPAIGN_TAGS] },
  loader: { input: 'src/placements/loader/script.ts', tags: [] },
  popup: { input: 'src/placements/popup/script.ts', tags: ['game-popup'] },
  kiosk: { input: 'src/placements/kiosk/index.ts', tags: ['game-kiosk'] },
};

export const SCRIPT_NAMES = [...GAME_TAGS, ...Object.keys(COMBINED)];

/** A game can be built before it is in the catalogue. */
export function scriptNamed(name: string): Script | undefined {
  const input = `src/games/${name}/element.ts`;
  return existsSync(fromRoot(input)) ? { input, tags: [name] } : COMBINED[name];
}
