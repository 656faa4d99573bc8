/** Every download of the Publish step, in a marketer's words. */
import type { Project } from '../model/project.js';
import { outsideAddressesOf } from './addresses.js';
import type { Files, Load } from './files.js';
import { FOLDER_STEPS, folderFilesOf } from './folder.js';
import type { DrawIcon } from './kiosk.js';
import { slugOf } from './names.js';
import { serverFilesOf } from './server.js';
import { SHOPIFY_CAUTION, shopifyFilesOf, shopifySteps } from './shopify.js';
import { skinFilesOf } from './skin.js';
import { wordPressFilesOf, wordPressSteps } from './wordpress.js';

export interface Download {
  id: string;
  title: string;
  about: string;
  button: string;
  fileName: string;
  /** What to do with the file. */
  steps: string[];
  cautions: string[];
  /** Whether it holds the campaign, so that the check before Publish applies. */
  isChecked: boolean;
  filesOf(load: Load, drawIcon: DrawIcon): Files | Promise<Files>;
}

const SERVER_TITLE = 'Unique codes and a shared ranking';

const FOLDER_WORDS = {
  page: {
    title: 'Publish it as its own page',
    about: 'A folder with the page, the game and your pictures.',
    button: 'Download the folder',
  },
  popup: {
    title: 'Add the pop-up to your site',
    about: 'The pop-up, your pictures, and a page to try it on. For WordPress or Shopify, see below.',
    button: 'Download the pop-up',
  },
  kiosk: {
    title: 'Put it on a tablet',
    about: 'A folder that a tablet saves, so that it starts and plays with no network.',
    button: 'Download the kiosk',
  },
};

function outsideCautions(project: Project): string[] {
  const addresses = outsideAddressesOf(project);
  const isKiosk = project.placement.kind === 'kiosk';
  const named = isKiosk ? addresses : addresses.filter((url) => !/^(https?:)?\/\//i.test(url));
  if (!named.length) return [];
  const advice = isKiosk
    ? 'The tablet does not save what you gave by address, so it needs the network for that.'
    : 'Give each a whole https:// address, or put it where its address points.';
  return [`Not in the download: ${named.join(', ')}. ${advice}`];
}

/** The server checks each run against its own copy of the rules. */
const serverStepsOf = ({ campaign }: Project): string[] =>
  campaign.on && campaign.settings.endpoint
    ? [
        `Your campaign server needs its own file, and a new one after a change of rules or rewards. See “${SERVER_TITLE}”.`,
      ]
    : [];

/** The one that fits the placement. */
export function mainDownloadOf(project: Project): Download {
  const { kind } = project.placement;
  return {
    id: 'folder',
    ...FOLDER_WORDS[kind],
    fileName: `${project.game}${kind === 'page' ? '' : `-${kind}`}.zip`,
    steps: [...FOLDER_STEPS[kind], ...serverStepsOf(project)],
    cautions: outsideCautions(project),
    isChecked: true,
    filesOf: (load, drawIcon) => folderFilesOf(project, load, drawIcon),
  };
}

/** A kiosk takes a whole screen, so it has none. */
export function siteDownloadsOf(project: Project): Download[] {
  if (project.placement.kind === 'kiosk') return [];
  return [
    {
      id: 'wordpress',
      title: 'On a WordPress site',
      about: 'A plugin with a block that any author can add.',
      button: 'Download the plugin',
      fileName: `${slugOf(project)}.zip`,
      steps: [...wordPressSteps(project), ...serverStepsOf(project)],
      cautions: outsideCautions(project),
      isChecked: true,
      filesOf: (load) => wordPressFilesOf(project, load),
    },
    {
      id: 'shopify',
      title: 'In a Shopify store',
      about: 'A section for your theme.',
      button: 'Download the section',
      fileName: `${slugOf(project)}-shopify.zip`,
      steps: [...shopifySteps(project), ...serverStepsOf(project)],
      cautions: [...outsideCautions(project), SHOPIFY_CAUTION],
      isChecked: true,
      filesOf: (load) => shopifyFilesOf(project, load),
    },
  ];
}

export const serverDownloadOf = (project: Project): Download => ({
  id: 'server',
  title: SERVER_TITLE,
  about: 'The file for the campaign server, which checks scores and gives each code once.',
  button: 'Download the server’s file',
  fileName: `${project.game}-server.zip`,
  steps: [
    'Send it to whoever runs your server. README.txt has the commands.',
    'Never upload it with the game: the server keeps emails and codes beside it.',
  ],
  cautions: [],
  isChecked: true,
  filesOf: () => serverFilesOf(project),
});

export const skinDownloadOf = (project: Project): Download => ({
  id: 'skin',
  title: 'Only the look, as a skin',
  about: 'Your colours, pictures and texts, for a developer to use on any of the games.',
  button: 'Download the skin',
  fileName: `${project.game}-skin.zip`,
  steps: ['Upload skin.json and its pictures together.', 'Name that file in a game’s “skin” attribute.'],
  cautions: [],
  isChecked: false,
  filesOf: (load) => skinFilesOf(project, load),
});
