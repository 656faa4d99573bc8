/** What the configurator edits. It is immutable JSON. Links and drafts store it, so its keys must not be renamed. */
import { defaultsOf, type SettingValue, type Table, type Values } from '../../core/settings.js';
import type { EventType } from '../../protocol/event-types.js';
import { TABLES, TAGS } from './games.js';

/** By property name, only the values that differ from their table's defaults. */
export type Overrides = Record<string, SettingValue>;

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
  settings: Overrides;
  /** Of `rewardRuleSettings`. Left out when there are none. */
  rules?: Overrides;
}

export interface Webhook {
  url: string;
  events: EventType[];
}

export interface Campaign {
  on: boolean;
  /** Of `campaignSettings`. */
  settings: Overrides;
  /** With no fields there is no form. */
  form: { fields: Field[]; action: string; button: string };
  rewards: Reward[];
  /** Of `leaderboardSettings`, or null for no ranking. */
  ranking: Overrides | null;
  /** Only campaign.json holds these. */
  server: { origins: string[]; timeZone: string };
  /** Of `promotionSettings`. */
  promotion: Overrides;
  webhooks: Webhook[];
}

export const PLACEMENT_KINDS = ['page', 'popup', 'kiosk'] as const;

export interface Placement {
  kind: (typeof PLACEMENT_KINDS)[number];
  /** Of `placementSettings`. */
  settings: Overrides;
}

export const DEFAULT_SIZE: Record<string, string> = { width: '100%', height: 'min(640px, 100svh)' };
export const SIZE_PROPERTIES = ['width', 'max-width', 'height'];

export interface Project {
  /** The game's tag. */
  game: string;
  settings: Overrides;
  /** By the variable's whole name, as in `--game-accent`. */
  theme: Record<string, string>;
  /** Empty to follow the page. */
  language: string;
  campaign: Campaign;
  placement: Placement;
  /** In a page, by CSS property: those of `SIZE_PROPERTIES` that differ from `DEFAULT_SIZE`. */
  size: Record<string, string>;
}

/** `notes` tell the user what was corrected or omitted. */
export interface EditResult {
  project: Project;
  notes: string[];
}

/** What a link or a snippet held, or why it cannot be used. */
export type ReadResult = (EditResult & { error?: undefined }) | { error: string; project?: undefined };

export type ThemeKind = 'color' | 'colors' | 'font' | 'length';

export const THEME: Record<string, { label: string; kind: ThemeKind }> = {
  '--game-paper': { label: 'Paper', kind: 'color' },
  '--game-accent': { label: 'Accent', kind: 'color' },
  '--game-accent-text': { label: 'Text on the brand colour', kind: 'color' },
  '--game-font': { label: 'Font', kind: 'font' },
  '--game-radius': { label: 'Corner radius', kind: 'length' },
  '--game-ink': { label: 'Ink', kind: 'color' },
  '--game-hud': { label: 'Score bar', kind: 'color' },
  '--game-hud-text': { label: 'Text in the score bar', kind: 'color' },
  '--game-scrim': { label: 'Veil behind screens', kind: 'color' },
  '--game-title': { label: 'Screen titles', kind: 'color' },
  '--game-panel': { label: 'Panels', kind: 'color' },
  '--game-panel-text': { label: 'Text on panels', kind: 'color' },
  '--game-plaque': { label: 'Behind titles', kind: 'color' },
  '--game-board': { label: 'Play field', kind: 'color' },
  '--game-board-alt': { label: 'Cells or grid lines', kind: 'color' },
  '--game-frame': { label: 'Edge of the play field', kind: 'color' },
  '--game-player': { label: 'Snake or catcher', kind: 'color' },
  '--game-points': { label: 'Floating points', kind: 'color' },
  '--game-danger': { label: 'Danger', kind: 'color' },
  '--game-particles': { label: 'Confetti', kind: 'colors' },
};

export const DEFAULT_BUTTON = 'Send';
export const DEFAULT_SIGN_IN = 'Sign in';

/** Boosters are on only here. A stored project, link or snippet that does not name them keeps them off. */
export const newProject = (game: string = TAGS[0]!): Project => ({
  game,
  settings: { boosters: true },
  theme: {},
  language: '',
  campaign: {
    on: false,
    settings: {},
    form: { fields: [], action: '', button: DEFAULT_BUTTON },
    rewards: [],
    ranking: null,
    server: { origins: [], timeZone: '' },
    promotion: {},
    webhooks: [],
  },
  placement: { kind: 'page', settings: {} },
  size: {},
});

/** Every setting of the game, defaults included. */
export const valuesOf = ({ game, settings }: Project): Values<Table> => ({
  ...defaultsOf(TABLES[game]!),
  ...settings,
});
