/** The campaign server's file. It is a download of its own, since the server keeps emails and codes beside it. */
import { strToU8 } from 'fflate';
import { campaignFileOf } from '../model/campaign-file.js';
import type { Project } from '../model/project.js';
import { drawCommandsOf, secretsOf } from '../model/server-setup.js';
import type { Files } from './files.js';
import { listSection, readmeOf } from './readme.js';

const stepsOf = (name: string): string[] => [
  `Keep campaign.json in a folder that is never published. The server keeps its database of
   emails and codes beside it.`,
  `In your copy of Arcade Elements, or a project with the package installed, run:
     npx --no arcade-elements import-codes campaign.json REWARD-NAME codes.csv
     npx --no arcade-elements serve campaign.json
   The rewards' names are in campaign.json. The docs' page on the server has the rest,
   including the database driver to install.`,
  `In the configurator's Campaign step, give the server's address as
     https://your.server/campaigns/${name}
   and download the game again.`,
];

export function serverFilesOf(project: Project): Files {
  const { text, notes } = campaignFileOf(project);
  const secrets = secretsOf(project).map(({ variable, about }) => `${variable}: ${about}`);
  return {
    'campaign.json': strToU8(text),
    'README.txt': readmeOf(
      'Running the campaign server',
      stepsOf((JSON.parse(text) as { name: string }).name),
      ...listSection('Environment variables to set before it starts', secrets),
      ...listSection('The draw', drawCommandsOf(project)),
      ...listSection('About this campaign.json', notes),
    ),
  };
}
