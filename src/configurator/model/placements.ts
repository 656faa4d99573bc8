/** Where a game is put: in the page, in a pop-up or on a kiosk. */
import { choice, string, whole, type Table } from '../../core/settings.js';
import type { Overrides, Placement } from './project.js';

const described = { group: 'page', about: '' } as const;
const popupSettings = {
  openOn: string('text', described),
  delaySeconds: whole('seconds', { default: 8, min: 0, max: 3600, ...described }),
  scrollPercent: whole('percent', { default: 50, min: 0, max: 100, ...described }),
  everyDays: whole('count', { default: 7, min: 0, max: 3650, ...described }),
  label: string('text', described),
  buttonImage: string('image', described),
  position: string('text', described),
  name: string('text', described),
  storage: choice(['local', 'none'], described),
};
const kioskSettings = { idleSeconds: whole('seconds', { default: 45, min: 5, max: 3600, ...described }) };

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
