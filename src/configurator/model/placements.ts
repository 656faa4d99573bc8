/** Where a game is put: in the page, in a pop-up or on a kiosk. */
import type { Table } from '../../core/settings.js';
import { kioskSettings } from '../../placements/kiosk/settings.js';
import { popupSettings } from '../../placements/popup/settings.js';
import type { Overrides, Placement, Project } from './project.js';

export const PLACEMENT_TABLES: Record<Placement['kind'], Table> = {
  page: {},
  popup: popupSettings,
  kiosk: kioskSettings,
};

/** The settings of every kind, which are all kept so that trying another kind loses none. */
export const placementSettings: Table = { ...kioskSettings, ...popupSettings };

/** The settings that apply to the chosen kind. */
export const activeSettingsOf = ({ kind, settings }: Placement): Overrides =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => name in PLACEMENT_TABLES[kind]));

/** The element around the game and its campaign, if there is one. */
export const placementTagOf = ({ kind }: Pick<Placement, 'kind'>): string | undefined =>
  kind === 'page' ? undefined : `game-${kind}`;

/** Unless it is given one, a pop-up has its campaign's name, so that two on a site are counted apart. */
export const defaultPopupName = ({ game, campaign }: Pick<Project, 'game' | 'campaign'>): string =>
  String((campaign.on && campaign.settings.name) || game);
