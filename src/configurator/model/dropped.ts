/** A dropped image is identified by its path in the download, which is also its setting's value. */
import { splitUrls } from '../../core/parse.js';
import { checksumOf } from './checksum.js';
import { TABLES } from './games.js';
import type { Project } from './project.js';

const HEAD_BYTES = 4096;

/** File signatures by extension. */
const SIGNATURES = {
  png: /^\x89PNG\r\n/,
  jpg: /^\xff\xd8\xff/,
  gif: /^GIF8[79]a/,
  webp: /^RIFF.{4}WEBP/s,
  avif: /^.{4}ftypavi[fs]/s,
  svg: /^(?!.*<html)(\xef\xbb\xbf)?\s*(?=<).*<svg[\s>]/is,
};

export const isDropped = (url: string): boolean => /^dropped\/[a-z\d-]+\.[a-z]+$/.test(url);

/** A name that is safe on any host, and differs between files. Undefined if the file is no image. */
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

const imageLists = ({ game, settings }: Project): [name: string, urls: string[]][] =>
  Object.entries(settings).flatMap(([name, value]): [string, string[]][] => {
    const { kind } = TABLES[game]![name]!;
    if (kind === 'images') return [[name, splitUrls(String(value))]];
    return kind === 'image' ? [[name, [String(value)]]] : [];
  });

export const droppedPaths = (project: Project): string[] => [
  ...new Set(imageLists(project).flatMap(([, urls]) => urls.filter(isDropped))),
];

/** Replaces each dropped file's path with another URL, or removes it if `urlOf` returns none. */
export function replaceDropped(project: Project, urlOf: (path: string) => string | undefined): Project {
  const settings = { ...project.settings };
  for (const [name, urls] of imageLists(project)) {
    settings[name] = urls
      .map((url) => (isDropped(url) ? urlOf(url) : url))
      .filter(Boolean)
      .join('|');
    if (!settings[name]) delete settings[name];
  }
  return { ...project, settings };
}
