/** A dropped image or model is identified by its path in the download, which is also its setting's value. */
import { splitUrls } from '../../core/parse.js';
import type { Table } from '../../core/settings.js';
import { checksumOf } from './checksum.js';
import { TABLES } from './games.js';
import { placementSettings } from './placements.js';
import type { Overrides, Project } from './project.js';

const HEAD_BYTES = 4096;

/** File signatures by extension. */
const SIGNATURES = {
  png: /^\x89PNG\r\n/,
  jpg: /^\xff\xd8\xff/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
  avif: /^.{4}ftypavi[fs]/s,
  glb: /^glTF/,
  svg: /^(?!.*<html)(\xef\xbb\xbf)?\s*(?=<).*<svg[\s>]/is,
};

export const isModelSetting = (name: string): boolean => name.endsWith('Model');

export const isDropped = (url: string): boolean => /^dropped\/[a-z\d-]+\.[a-z]+$/.test(url);

/** A name that is safe on any host, and differs between files. Undefined if the file is of no known format. */
export function droppedPath(fileName: string, bytes: Uint8Array): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  const [extension] = Object.entries(SIGNATURES).find(([, signature]) => signature.test(head)) ?? [];
  const words = fileName
    .replace(/\.[^.]*$/, '')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .slice(0, 40)
    .match(/[a-z\d]+/g) ?? ['image'];
  return extension && `dropped/${words.join('-')}-${checksumOf(bytes)}.${extension}`;
}

export interface DroppedFile {
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** For bytes that are known to be of a supported format. */
export const droppedFile = (name: string, bytes: DroppedFile['bytes']): DroppedFile => ({
  path: droppedPath(name, bytes)!,
  bytes,
});

/** The name that a user knows a file by: without the folder, the checksum and the format that it was saved in. */
export const droppedName = (path: string): string => path.replace(/^dropped\/|(-[\da-f]{8})?\.[a-z]+$/g, '');

const urlLists = (table: Table, settings: Overrides): [name: string, urls: string[]][] =>
  Object.entries(settings).flatMap(([name, value]): [string, string[]][] => {
    const { kind } = table[name]!;
    if (kind === 'images') return [[name, splitUrls(String(value))]];
    return kind === 'image' || isModelSetting(name) ? [[name, [String(value)]]] : [];
  });

export const droppedPaths = ({ game, settings, placement }: Project): string[] => [
  ...new Set(
    [...urlLists(TABLES[game]!, settings), ...urlLists(placementSettings, placement.settings)].flatMap(
      ([, urls]) => urls.filter(isDropped),
    ),
  ),
];

/** Replaces each dropped file's path with another URL, or removes it if `urlOf` returns none. */
export function replaceDropped(project: Project, urlOf: (path: string) => string | undefined): Project {
  function replaceIn(table: Table, given: Overrides): Overrides {
    const settings = { ...given };
    for (const [name, urls] of urlLists(table, given)) {
      settings[name] = urls
        .map((url) => (isDropped(url) ? urlOf(url) : url))
        .filter(Boolean)
        .join('|');
      if (!settings[name]) delete settings[name];
    }
    return settings;
  }
  const { game, settings, placement } = project;
  return {
    ...project,
    settings: replaceIn(TABLES[game]!, settings),
    placement: { ...placement, settings: replaceIn(placementSettings, placement.settings) },
  };
}

/** The dropped files' names, quoted, for a message. */
export const listDropped = (paths: string[]): string =>
  new Intl.ListFormat('en-GB').format(new Set(paths.map((path) => `“${droppedName(path)}”`)));
