/** What the check before Publish reports, and how it points at a control. */
import { kebabCase } from '../../core/settings.js';
import { TABLES } from '../model/games.js';
import type { Problem } from '../model/problem.js';
import type { Project } from '../model/project.js';

/** A problem of the model, or one that only the check looks for. Those may lie in the Publish step too. */
export type Finding = Omit<Problem, 'step'> & { step: Problem['step'] | 'Publish' };

export type Place = Pick<Finding, 'step' | 'control'>;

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
