/** What the configurator edits. It is plain JSON, and never changed in place. */
import { defaultsOf, type SettingValue, type Table, type Values } from '../../core/settings.js';
import { TABLES, TAGS } from './games.js';

/** By property name, only the values that differ from their table's defaults. */
export type Changes = Record<string, SettingValue>;

export const FIELD_TYPES = ['text', 'email', 'tel', 'checkbox'] as const;

export interface Field {
  name: string;
  label: string;
  type: (typeof FIELD_TYPES)[number];
  required: boolean;
}

export interface Reward {
  label: string;
  /** Of `rewardSettings`. */
  settings: Changes;
}

export interface Campaign {
  on: boolean;
  /** Of `campaignSettings`. */
  settings: Changes;
  /** With no fields there is no form. */
  form: { fields: Field[]; action: string; button: string };
  rewards: Reward[];
  /** Of `leaderboardSettings`, or null for no ranking. */
  ranking: Changes | null;
  /** Only campaign.json holds these. */
  server: { origins: string[]; timeZone: string };
}

export interface Work {
  /** The game's tag. */
  game: string;
  settings: Changes;
  /** By the variable's whole name, as in `--game-accent`. */
  theme: Record<string, string>;
  /** Empty to follow the page. */
  language: string;
  campaign: Campaign;
}

/** `notes` tell the user what was mended or left out. */
export interface Edited {
  work: Work;
  notes: string[];
}

/** What a link or a snippet held, or why it cannot be used. */
export type Reading = (Edited & { error?: undefined }) | { error: string; work?: undefined };

export { LANGUAGE_NAMES as LANGUAGES } from '../../locales/index.js';

export const THEME: Record<string, { label: string; kind: 'color' | 'font' | 'length' }> = {
  '--game-accent': { label: 'Accent', kind: 'color' },
  '--game-accent-text': { label: 'Text on the accent', kind: 'color' },
  '--game-font': { label: 'Font', kind: 'font' },
  '--game-radius': { label: 'Corner radius', kind: 'length' },
  '--game-ink': { label: 'Dark tone', kind: 'color' },
  '--game-hud': { label: 'Score bar', kind: 'color' },
  '--game-hud-text': { label: 'Text in the score bar', kind: 'color' },
  '--game-scrim': { label: 'Veil behind screens', kind: 'color' },
  '--game-title': { label: 'Screen titles', kind: 'color' },
  '--game-panel': { label: 'Panels', kind: 'color' },
  '--game-panel-text': { label: 'Text on panels', kind: 'color' },
};

export const DEFAULT_BUTTON = 'Send';

export const newWork = (game: string = TAGS[0]!): Work => ({
  game,
  settings: {},
  theme: {},
  language: '',
  campaign: {
    on: false,
    settings: {},
    form: { fields: [], action: '', button: DEFAULT_BUTTON },
    rewards: [],
    ranking: null,
    server: { origins: [], timeZone: '' },
  },
});

/** Every setting of the game, defaults included. */
export const valuesOf = ({ game, settings }: Work): Values<Table> => ({
  ...defaultsOf(TABLES[game]!),
  ...settings,
});
