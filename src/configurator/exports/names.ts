/** What a project is called in another system. */
import { strToU8 } from 'fflate';
import { checksumOf } from '../model/checksum.js';
import { titleOf } from '../model/games.js';
import type { Project } from '../model/project.js';

const LONGEST_WORDS = 32;

/** On one line. */
export const displayNameOf = ({ game, settings }: Project): string =>
  String(settings.textTitle ?? '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim() || titleOf(game);

/**
 * A name that is safe as a file, class, shortcode and block. It follows the campaign's name, or else the title,
 * so a new export replaces the last one, and a pop-up can stand beside the same game in a page.
 */
export function slugOf(project: Project): string {
  const { campaign, placement } = project;
  const name = String((campaign.on && campaign.settings.name) || displayNameOf(project)).toLowerCase();
  const letters = name.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
  const words = letters.slice(0, LONGEST_WORDS).match(/[a-z\d]+/g) ?? [];
  // Without this, two titles in Japanese, or two long ones, would give one name.
  const losesLetters = letters.length > LONGEST_WORDS || /(?![a-z])\p{L}/u.test(letters) || !words.length;
  return [
    'arcade',
    ...words,
    ...(losesLetters ? [checksumOf(strToU8(name)).slice(0, 4)] : []),
    ...(placement.kind === 'popup' ? ['popup'] : []),
  ].join('-');
}
