/** How the game plays. */
import type { TemplateResult } from 'lit';
import type { Group } from '../../core/settings.js';
import { COMMON_SETTINGS } from '../model/index.js';
import type { Studio } from '../studio.js';
import { card, controlsFor, except, foldOf, namesIn } from './parts.js';

const FOLDS = {
  play: 'Pace and points',
  board: 'The board',
  items: 'Items',
  sound: 'Sound',
  page: 'On your page',
} satisfies Record<Exclude<Group, 'images' | 'colors' | 'text' | 'prizes'>, string>;

export function playStep(studio: Studio): TemplateResult {
  const { work } = studio;
  const groups = Object.keys(FOLDS) as (keyof typeof FOLDS)[];
  const common = namesIn(work, ...groups).filter((name) => COMMON_SETTINGS.includes(name));
  return card('How it plays', 'Change a setting, then try it in the preview.', [
    controlsFor(studio, common),
    groups.map((group) => foldOf(studio, FOLDS[group], except(namesIn(work, group), common))),
  ]);
}
