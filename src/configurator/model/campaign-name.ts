/** A browser keeps what a player has won under the campaign's name, so two games must never share one. */
import { LONGEST_NAME } from '../../protocol/limits.js';
import { titleOf } from './games.js';
import type { EditResult, Overrides, Project } from './project.js';

function nameForGame(name: string, from: string, to: string): string {
  const own = name.startsWith(`${from}-`) ? name.slice(from.length + 1) : name;
  return `${to}-${own}`.slice(0, LONGEST_NAME);
}

/** Gives the campaign and the pop-up names of their own for `game`. A server's campaign is for one game, so its address stays behind. */
export function campaignForGame(project: Project, game: string): EditResult {
  const rename = (settings: Overrides): Overrides =>
    settings.name ? { ...settings, name: nameForGame(String(settings.name), project.game, game) } : settings;
  const { campaign, placement } = project;
  const { endpoint, ...settings } = campaign.settings;
  const named = campaign.on ? { name: 'campaign', ...settings } : settings;
  return {
    project: {
      ...project,
      campaign: { ...campaign, settings: rename(named) },
      placement: { ...placement, settings: rename(placement.settings) },
    },
    notes: endpoint
      ? [
          `The campaign server at ${endpoint} is for ${titleOf(project.game)}. ${titleOf(game)} needs its own address.`,
        ]
      : [],
  };
}

/** The first of `others` that is another game's campaign under the same name. Drafts of version 1 may have one. */
export const namesakeOf = ({ game, campaign }: Project, others: Project[]): Project | undefined =>
  others.find(
    (other) =>
      campaign.on &&
      other.campaign.on &&
      other.game !== game &&
      other.campaign.settings.name === campaign.settings.name,
  );
