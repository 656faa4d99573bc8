/** The folder that is ready to host. It is uploaded whole, so campaign.json is not in it. */
import { strToU8 } from 'fflate';
import type { Project } from '../model/project.js';
import { publishWarningsOf } from '../model/publish-warnings.js';
import { snippetOf } from '../model/snippet.js';
import { replaceAddresses } from './addresses.js';
import { LANGUAGE_FILES, neededFilesOf, parseSkin, skinPathOf, type Files, type Load } from './files.js';
import { KIOSK_STEPS, withOfflineFiles, type DrawIcon } from './kiosk.js';
import { pageColorsOf, pageOf } from './page.js';
import { listSection, readmeOf } from './readme.js';
import { skinForGame } from './skin-format.js';

export const FOLDER_STEPS = {
  page: [
    'Unzip it, and upload the folder to any web host, as it is.',
    'Open its address and play once. That is the link to share.',
  ],
  popup: [
    'Unzip it, and upload the folders inside to the top level of your site.',
    'Paste the lines of snippet.txt into every page that should have the pop-up. Most sites have a box for code in the footer.',
  ],
  kiosk: KIOSK_STEPS,
};

const TITLES = {
  page: 'Hosting this game',
  popup: 'Adding this pop-up to your site',
  kiosk: 'Setting up this kiosk',
};

const ENDING = `Browsers let a page that is opened from a disk fetch no skin, language file or 3D, so try
the page on a host. Keep the files in arcade/ together. This README need not be uploaded.`;

/** A pop-up is on pages at any depth, so its addresses begin at the top of the site. */
const siteWideSnippetOf = (project: Project): string =>
  replaceAddresses(snippetOf(project, 'html'), (path) => `/${path}`).replace(/^<script src="/gm, '$&/');

export async function folderFilesOf(project: Project, load: Load, drawIcon: DrawIcon): Promise<Files> {
  const { kind } = project.placement;
  const needed = await neededFilesOf(project, load, kind === 'popup' ? LANGUAGE_FILES : []);
  const skinPath = skinPathOf(project);
  const colors = pageColorsOf(
    project,
    skinPath ? skinForGame(parseSkin(needed[skinPath]!), project.game) : undefined,
  );
  // A pop-up's files go at the top of her site, where an index.html would replace her home page.
  const pageName = kind === 'popup' ? 'try-the-popup.html' : 'index.html';
  const site = { [pageName]: strToU8(pageOf(project, colors)), ...needed };
  return {
    ...(kind === 'kiosk' ? await withOfflineFiles(project, site, colors, drawIcon) : site),
    ...(kind === 'popup' && { 'snippet.txt': strToU8(siteWideSnippetOf(project)) }),
    'README.txt': readmeOf(
      TITLES[kind],
      FOLDER_STEPS[kind],
      ENDING,
      ...listSection('Before you publish', publishWarningsOf(project)),
    ),
  };
}
