/** The generated blocks of each page, by the name in their markers. */
import type { ClassMember } from 'custom-elements-manifest/schema.js';
import { prizeDurations, prizeSettings } from '../../src/core/prizes.js';
import { kebabCase } from '../../src/core/settings.js';
import { commandsOf } from '../../src/element/player-input.js';
import { sharedSettings } from '../../src/element/settings.js';
import type { CampaignFacts } from './campaign.js';
import { ownEvents, sharedEvents, type EventFacts } from './events.js';
import type { ElementFacts, GameFacts } from './games.js';
import { block, code, codeList, table } from './markdown.js';
import { BASE_CLASS_PATH, elementPath, membersIn, signatureOf } from './members.js';
import { foldPrizes, prizesTable, settingsByGroup, settingsTable } from './settings.js';
import { PARTS, SLOTS, VARIABLES, type Described } from './styling.js';

const eventsTable = (events: EventFacts[], detailHeading = 'Also in `detail`'): string =>
  table(
    ['Event', 'When', detailHeading],
    events.map(({ name, about, fields }) => [code(name), about, codeList(fields)]),
  );

const membersTable = (members: ClassMember[]): string =>
  members.length
    ? table(
        ['Member', 'Meaning'],
        members.map((member) => [code(signatureOf(member)), member.description!]),
      )
    : '';

const describedTable = (heading: string, described: Described): string =>
  table(
    [heading, 'Meaning'],
    Object.entries(described).map(([name, about]) => [name ? code(name) : '(default)', about]),
  );

function commandsTable({ game }: GameFacts): string {
  const forButtons = commandsOf(game);
  const rows = [...new Set([...forButtons, ...Object.values(game.keys)])].map((command) => [
    command.replaceAll('-', ' '),
    Object.keys(game.keys)
      .filter((key) => game.keys[key] === command)
      .map((key) => `<kbd>${key.replace(/^(Key|Digit)/, '')}</kbd>`)
      .join(', '),
    forButtons.includes(command) ? code(`--${command}`) : '',
  ]);
  return table(['Action', 'Keys', "A page button's `command`"], rows);
}

const textsTable = ({ english }: ElementFacts): string =>
  table(
    ['Attribute', 'English default'],
    Object.entries(english).map(([name, text]) => [code(kebabCase(name)), text]),
  );

export const gameBlocks = (facts: GameFacts): Record<string, string> => ({
  commands: commandsTable(facts),
  methods: membersTable(membersIn(elementPath(facts.tag), facts.className)),
  events: eventsTable(ownEvents(facts.tag)),
  settings: settingsByGroup(
    Object.fromEntries(Object.entries(facts.table).filter(([name]) => !facts.english[name])),
  ),
  texts: textsTable(facts),
});

/** A block with nothing to list is left out, and so is its section of the page. */
export function campaignBlocks(facts: CampaignFacts): Record<string, string> {
  const listed = (heading: string, described: Described): string =>
    Object.keys(described).length ? describedTable(heading, described) : '';
  const blocks = {
    settings: settingsTable(Object.entries(facts.table).filter(([name]) => !facts.english[name])),
    methods: membersTable(membersIn(facts.source, facts.className)),
    events: eventsTable(facts.events, '`detail`'),
    slots: listed('Slot', facts.slots),
    parts: listed('Part', facts.parts),
    variables: listed('Variable', facts.variables),
    texts: textsTable(facts),
  };
  return Object.fromEntries(Object.entries(blocks).filter(([, content]) => content));
}

/** What a game that has just joined the catalogue starts with, for its prose to be written around. */
export const newGamePage = ({ tag }: GameFacts): string =>
  [
    `# ${code(`<${tag}>`)}`,
    ...['## Input', block('commands'), block('methods')],
    ...['## Events', block('events')],
    ...['## Settings', block('settings')],
    ...['## Texts', block('texts')],
  ].join('\n\n');

export const contractBlocks = (): Record<string, string> => ({
  settings: settingsTable(foldPrizes(sharedSettings).others),
  prizes: prizesTable({ ...prizeSettings, ...prizeDurations, ...sharedSettings }),
  members: membersTable(membersIn(BASE_CLASS_PATH, 'GameElement')),
  events: eventsTable(sharedEvents()),
});

export const stylingBlocks = (games: GameFacts[]): Record<string, string> => ({
  variables: describedTable('Variable', VARIABLES),
  parts: describedTable('Part', PARTS),
  gauges: table(
    ['Game', 'Gauge parts'],
    games.map(({ tag, gauges }) => [code(`<${tag}>`), codeList(Object.keys(gauges))]),
  ),
  slots: describedTable('Slot', SLOTS),
});
