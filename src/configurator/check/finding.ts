/** What the check before Publish reports, and how it points at a control. */
import { kebabCase } from '../../core/settings.js';
import { TABLES } from '../model/games.js';
import type { Project } from '../model/project.js';

export interface Place {
  step: 'Look' | 'Play' | 'Prizes' | 'Campaign' | 'Publish';
  /** The id of the control to change. */
  control: string;
}

export interface Finding extends Place {
  message: string;
  /** Whether the campaign cannot work as it is. Otherwise it is a caution. */
  blocks: boolean;
}

export const fault = (place: Place, message: string): Finding => ({ ...place, message, blocks: true });

export const caution = (place: Place, message: string): Finding => ({ ...place, message, blocks: false });

export const inCampaign = (control: string): Place => ({ step: 'Campaign', control });

export const inPlacement = (name: string): Place => ({
  step: 'Publish',
  control: `placement-${kebabCase(name)}`,
});

/** `name` is the property name of one of the game's settings. */
export function placeOfSetting({ game }: Project, name: string): Place {
  const { group } = TABLES[game]![name]!;
  const control = kebabCase(name);
  if (group === 'prizes' || name.startsWith('prize')) return { step: 'Prizes', control };
  return { step: ['images', 'colors', 'text'].includes(group) ? 'Look' : 'Play', control };
}
