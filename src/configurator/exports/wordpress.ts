/** The WordPress plugin: a block and a shortcode, with the scripts and pictures inside. */
import { strToU8 } from 'fflate';
import { mapValues } from '../../core/settings.js';
import { checksumOf } from '../model/checksum.js';
import { TAGS } from '../model/games.js';
import { cssOf, markupOf } from '../model/markup.js';
import { DEFAULT_SIZE, type Project } from '../model/project.js';
import { scriptTagsOf } from '../model/snippet.js';
import { replaceAddresses } from './addresses.js';
import { has3d, jsonOf, LANGUAGE_FILES, MODELS_SCRIPT, neededFilesOf, THREE_SCRIPT } from './files.js';
import type { Files, Load } from './files.js';
import { displayNameOf, slugOf } from './names.js';
import { gameOnlyPageOf } from './page.js';
import { editorScript, placeScript, PLUGIN_URL, pluginPhp, type Plugin } from './wordpress-code.js';

/**
 * The first plugin's script serves every game of its kind on a page, and fetches from beside itself.
 * So each plugin also holds what another one's game may need.
 */
function sharedPathsOf({ game, placement }: Project): string[] {
  const modules = [THREE_SCRIPT, MODELS_SCRIPT];
  if (placement.kind !== 'popup') return has3d(game) ? modules : [];
  return [...[...TAGS, 'campaign'].map((name) => `arcade/${name}.js`), ...modules, ...LANGUAGE_FILES];
}

const blockOf = ({ slug, name, isPopup }: Plugin): object => ({
  apiVersion: 2,
  name: `arcade-elements/${slug}`,
  title: name,
  description: isPopup ? 'A game in a pop-up.' : 'A game to play in the page.',
  category: 'embed',
  icon: 'games',
  keywords: ['game', 'arcade'],
  supports: { html: false, customClassName: false, multiple: !isPopup },
  editorScript: `${slug}-editor`,
});

export const wordPressSteps = (project: Project): string[] => [
  'In WordPress, open Plugins, Add New, Upload Plugin. Choose the zip as it is, install it and activate it.',
  `In a post or page, add the block “${displayNameOf(project)}”, or write [${slugOf(project)}].`,
  ...(project.placement.kind === 'popup'
    ? ['For a pop-up on every page, put it in your site’s footer.']
    : []),
  'After a change, upload the new zip and let it replace the old one.',
];

export async function wordPressFilesOf(project: Project, load: Load): Promise<Files> {
  const slug = slugOf(project);
  const isPopup = project.placement.kind === 'popup';
  const content = {
    ...(await neededFilesOf(project, load, sharedPathsOf(project))),
    'game.html': strToU8(replaceAddresses(markupOf(project), (path) => PLUGIN_URL + path)),
    'game.css': strToU8(`${cssOf(project, `.${slug}`)}\n`),
    'preview.html': strToU8(gameOnlyPageOf(project)),
  };
  const plugin: Plugin = {
    slug,
    name: displayNameOf(project),
    checksum: checksumOf(strToU8(Object.values(content).map(checksumOf).join())),
    scripts: scriptTagsOf(project),
    // A height of her own may hold any character, so it stays in game.css.
    placeStyle: isPopup ? 'display:contents' : project.size.height ? '' : `min-height:${DEFAULT_SIZE.height}`,
    isPopup,
  };
  const code = {
    [`${slug}.php`]: pluginPhp(plugin),
    'block.json': jsonOf(blockOf(plugin)),
    'place.js': placeScript(plugin),
    'editor.js': editorScript(plugin),
  };
  const files = { ...content, ...mapValues(code, (text) => strToU8(text)) };
  return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`${slug}/${path}`, bytes]));
}
