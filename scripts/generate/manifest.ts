/** custom-elements.json: each element as it is published, and nothing else. */
import type { Plugin } from '@custom-elements-manifest/analyzer';
import type * as Schema from 'custom-elements-manifest/schema.js';
import { describeRange } from '../../src/core/parse.js';
import { kebabCase, type Setting } from '../../src/core/settings.js';
import type { CampaignFacts } from './campaign.js';
import type { EventFacts } from './events.js';
import type { ElementFacts, GameFacts } from './games.js';
import { analyze, BASE_CLASS_PATH, classIn, elementPath, publicMembers } from './members.js';
import type { PlacementFacts } from './placements.js';
import { PARTS, SLOTS, VARIABLES, type Described } from './styling.js';

const named = (table: Described): { name: string; description: string }[] =>
  Object.entries(table).map(([name, description]) => ({ name, description }));

function typeOf(setting: Setting): string {
  if (setting.kind === 'choice') return setting.choices.map((each) => `'${each}'`).join(' | ');
  return 'takesObject' in setting ? 'string | object' : typeof setting.default;
}

function descriptionOf(setting: Setting, english: string | undefined): string {
  if (english) return `Replaces “${english}”, as plain text.`;
  return setting.kind === 'number' ? `${setting.about} Takes ${describeRange(setting)}.` : setting.about;
}

function gameEventType({ name, fields }: EventFacts): string {
  if (name === 'GameStarting') return 'GameStartingEvent';
  return `CustomEvent<CommonDetail${fields.length ? ` & { ${fields.join('; ')} }` : ''}>`;
}

const campaignEventType = ({ name, fields }: EventFacts): string =>
  name === 'LeadSubmitted' ? 'LeadSubmittedEvent' : `CustomEvent<{ ${fields.join('; ')} }>`;

type Declaration = Schema.ClassDeclaration & Schema.CustomElement;

function declarationOf(
  { tag, className, table, english, events }: ElementFacts,
  own: Schema.ClassDeclaration,
  eventType: (event: EventFacts) => string,
  inherited: Schema.ClassMember[] = [],
): Declaration {
  const settings = Object.entries(table).map(([name, setting]) => ({
    name,
    description: descriptionOf(setting, english[name]),
    type: { text: typeOf(setting) },
    default: JSON.stringify(setting.default),
  }));
  return {
    kind: 'class',
    name: className,
    description: own.description,
    customElement: true,
    tagName: tag,
    superclass: { name: 'HTMLElement', package: 'global:' },
    attributes: settings.map((each) => ({ ...each, name: kebabCase(each.name), fieldName: each.name })),
    members: [
      ...settings.map((each) => ({ kind: 'field' as const, ...each, attribute: kebabCase(each.name) })),
      ...inherited,
      ...publicMembers(own),
    ],
    events: events.map((event) => ({
      name: event.name,
      description: event.about,
      type: { text: eventType(event) },
    })),
  };
}

const gameDeclaration = (facts: GameFacts, analyzed: Schema.Package): Declaration => ({
  ...declarationOf(
    facts,
    classIn(analyzed, elementPath(facts.tag), facts.className),
    gameEventType,
    publicMembers(classIn(analyzed, BASE_CLASS_PATH, 'GameElement')),
  ),
  slots: named(SLOTS),
  cssParts: named({ ...PARTS, ...facts.gauges }),
  cssProperties: named(VARIABLES),
});

const campaignDeclaration = (facts: CampaignFacts, analyzed: Schema.Package): Declaration => ({
  ...declarationOf(facts, classIn(analyzed, facts.source, facts.className), campaignEventType),
  slots: named(facts.slots),
  cssParts: named(facts.parts),
  cssProperties: named(facts.variables),
});

const moduleOf = (path: string, declarations: Declaration[]): Schema.Module => ({
  kind: 'javascript-module',
  path,
  declarations,
  exports: declarations.flatMap(({ name, tagName }): Schema.Export[] => [
    { kind: 'js', name, declaration: { name, module: path } },
    { kind: 'custom-element-definition', name: tagName!, declaration: { name, module: path } },
  ]),
});

/** The analyzer cannot see what comes from a table, and does see the base class, which is not published. */
const published = (games: GameFacts[], campaign: CampaignFacts[], placements: PlacementFacts[]): Plugin => ({
  name: 'published-elements',
  packageLinkPhase({ customElementsManifest: manifest }): void {
    manifest.modules = [
      ...games.map((game) => moduleOf(`lib/games/${game.tag}/element.js`, [gameDeclaration(game, manifest)])),
      moduleOf(
        'lib/campaign/index.js',
        campaign.map((each) => campaignDeclaration(each, manifest)),
      ),
      ...placements.map((each) =>
        moduleOf(`lib/placements/${each.name}/index.js`, [campaignDeclaration(each, manifest)]),
      ),
    ];
  },
});

export const createManifest = (
  games: GameFacts[],
  campaign: CampaignFacts[],
  placements: PlacementFacts[],
): Schema.Package =>
  analyze(
    [
      BASE_CLASS_PATH,
      ...games.map(({ tag }) => elementPath(tag)),
      ...[...campaign, ...placements].map(({ source }) => source),
    ],
    [published(games, campaign, placements)],
  );
