/** The addresses of the files that a project's markup names. */
import { splitUrls } from '../../core/parse.js';
import { isDropped } from '../model/dropped.js';
import { isKitPath } from '../model/kit-files.js';
import { markupOf } from '../model/markup.js';
import type { Project } from '../model/project.js';

/** `markupOf` escapes every quote in a value or a text, so this matches only real attributes. */
const ATTRIBUTE = /(?<=\s)([a-z-]+)="([^"]*)"/g;

const namesFiles = (attribute: string): boolean => /^(skin|(?!text-).+-(image|src|model))$/.test(attribute);

/** Whether a download can hold the file. */
export const isPacked = (url: string): boolean => isDropped(url) || isKitPath(url);

export const addressesOf = (project: Project): string[] => [
  ...new Set(
    [...markupOf(project).matchAll(ATTRIBUTE)].flatMap(([, name, value]) =>
      namesFiles(name!) ? splitUrls(value!) : [],
    ),
  ),
];

/** The files that she gave by address, which stay where they are. */
export const outsideAddressesOf = (project: Project): string[] =>
  addressesOf(project)
    .filter((url) => !isPacked(url) && !url.startsWith('data:'))
    .map((url) => url.replaceAll('&amp;', '&'));

/** Puts `addressOf(path)`, unescaped, in place of each packed file's path. */
export const replaceAddresses = (markup: string, addressOf: (path: string) => string): string =>
  markup.replace(ATTRIBUTE, (attribute, name: string, value: string) =>
    namesFiles(name)
      ? `${name}="${value.replace(/[^|\s]+/g, (url) => (isPacked(url) ? addressOf(url) : url))}"`
      : attribute,
  );
