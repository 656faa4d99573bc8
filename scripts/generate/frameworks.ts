/** types/tags.d.ts, the list of elements that the React, Vue and Svelte types are mapped from. */
import type { CampaignFacts } from './campaign.js';
import type { GameFacts } from './games.js';
import type { PlacementFacts } from './placements.js';

/** `Kit` is `arcade-elements` itself, and `Campaign` the events of the campaign elements. */
export interface TypedTag {
  tag: string;
  /** The type of its class. */
  element: string;
  /** A type that gives its event objects by name. */
  eventMap: string;
  /** For an element that is not in `Kit`. */
  imports?: string[];
}

export const typedGame = ({ tag, className }: GameFacts): TypedTag => ({
  tag,
  element: `Kit.${className}`,
  eventMap: `Kit.GameEventMap<Kit.${className}Events>`,
});

export const typedCampaign = ({ tag, className, eventsName }: CampaignFacts): TypedTag => ({
  tag,
  element: `Kit.${className}`,
  eventMap: `Campaign.EventMapOf<Campaign.${eventsName}>`,
});

export const typedPlacement = ({ name, tag, className, eventsName }: PlacementFacts): TypedTag => ({
  tag,
  element: className,
  eventMap: `Campaign.EventMapOf<${eventsName}>`,
  imports: [
    `import type { ${eventsName} } from '../lib/placements/${name}/events.js';`,
    `import type { ${className} } from '../lib/placements/${name}/index.js';`,
  ],
});

const entry = ({ tag, element, eventMap }: TypedTag): string =>
  `'${tag}': { element: ${element}; events: ${eventMap} };`;

export const tagsSource = (tags: TypedTag[]): string => `
// Written by \`npm run generate\`.
import type * as Campaign from '../lib/campaign/events.js';
import type * as Kit from '../lib/index.js';
${tags.flatMap(({ imports = [] }) => imports).join('\n')}

export interface Tags {
${tags.map(entry).join('\n')}
}
`;
