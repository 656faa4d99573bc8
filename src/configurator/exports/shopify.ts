/** The Shopify section: Liquid with a schema, and files for the theme's flat assets folder. */
import { strToU8 } from 'fflate';
import { cssOf, indent, markupOf } from '../model/markup.js';
import type { Project } from '../model/project.js';
import { scriptTagsOf } from '../model/snippet.js';
import { replaceAddresses } from './addresses.js';
import { fileNameOf, folderOf, jsonOf, LICENSES, neededFilesOf, parseSkin, skinPathOf } from './files.js';
import type { Files, Load } from './files.js';
import { displayNameOf, slugOf } from './names.js';
import { readmeOf } from './readme.js';
import { renamePictures, skinForGame } from './skin-format.js';

const LONGEST_SECTION_NAME = 25;

/** Scripts name each other and the licences. All else gets a prefix, since many themes have a popup.js or a logo.png. */
function assetNameOf(path: string, game: string): string {
  if (path === LICENSES || (path.endsWith('.js') && path !== 'arcade/popup.js')) return fileNameOf(path);
  const words = path.replace(/^(arcade\/(skins\/)?|dropped\/)/, '').replace('/skin.json', `/${game}.json`);
  return `arcade-${words.replaceAll('/', '-')}`;
}

/** Shopify counts a name's bytes, and reads one that begins with `t:` as the key of a translation. */
function sectionNameOf(project: Project): string {
  const characters = [...displayNameOf(project).replace(/^t:/, 'T:')];
  while (strToU8(characters.join('')).length > LONGEST_SECTION_NAME) characters.pop();
  return characters.join('').trim();
}

const range = (id: string, label: string, min: number, max: number, step: number, value: number): object => ({
  type: 'range',
  id,
  label,
  min,
  max,
  step,
  unit: 'px',
  default: value,
});

const PAGE_SETTINGS = [
  { type: 'text', id: 'heading', label: 'Heading' },
  range('width', 'Greatest width', 320, 1200, 20, 720),
  range('padding', 'Space above and below', 0, 100, 4, 36),
];
const POPUP_SETTINGS = [{ type: 'checkbox', id: 'is_shown', label: 'Show the pop-up', default: true }];

function schemaOf(project: Project): string {
  const name = sectionNameOf(project);
  const isPopup = project.placement.kind === 'popup';
  const schema = isPopup
    ? { name, limit: 1, settings: POPUP_SETTINGS, presets: [{ name }] }
    : { name, settings: PAGE_SETTINGS, presets: [{ name }] };
  // JSON never puts these two characters together outside a string.
  return jsonOf(schema).replace(/\{(?=[{%])/g, '\\u007b');
}

const inPage = (slug: string, body: string): string => `<div
  class="${slug}"
  style="max-width: {{ section.settings.width }}px; margin: 0 auto; padding: {{ section.settings.padding }}px 0;"
>
  {% if section.settings.heading != blank %}
    <h2 style="text-align: center;">{{ section.settings.heading | escape }}</h2>
  {% endif %}
${indent(body)}
</div>`;

const asPopup = (slug: string, body: string): string => `{% if section.settings.is_shown %}
  <div class="${slug}" style="display: contents;">
${indent(body, 2)}
  </div>
{% endif %}`;

function sectionOf(project: Project): string {
  const slug = slugOf(project);
  const addressOf = (path: string): string => `{{ '${assetNameOf(path, project.game)}' | asset_url }}`;
  const body = [
    // The styles are a file of their own, since Liquid does not read those.
    `{{ '${slug}.css' | asset_url | stylesheet_tag }}`,
    ...scriptTagsOf(project).map((path) => `<script src="${addressOf(path)}" defer></script>`),
    // A brace of hers could begin Liquid. The browser reads the reference as the brace.
    replaceAddresses(markupOf(project).replaceAll('{', '&#123;'), addressOf),
  ].join('\n');
  const wrap = project.placement.kind === 'popup' ? asPopup : inPage;
  return `${wrap(slug, body)}\n\n{% schema %}\n${schemaOf(project)}{% endschema %}\n`;
}

export const shopifySteps = (project: Project): string[] => [
  'Unzip it. In Shopify, open Online Store, Themes, and duplicate your theme. On the copy, choose Edit code.',
  'Add every file of the “assets” folder to the theme’s assets, and the file of “sections” to its sections. Replace a file only if an earlier game put it there.',
  project.placement.kind === 'popup'
    ? `Customise the copy, and add the section “${sectionNameOf(project)}” to the footer, so that it is on every page.`
    : `Customise the copy, and add the section “${sectionNameOf(project)}” to a page.`,
  'Play it in the theme’s preview, then publish the copy.',
];

export const SHOPIFY_CAUTION =
  'Sections like this one pass Shopify’s theme checker, but none has been tried in a real shop.';

export async function shopifyFilesOf(project: Project, load: Load): Promise<Files> {
  const { game } = project;
  const slug = slugOf(project);
  const files = await neededFilesOf(project, load);
  const skinPath = skinPathOf(project);
  if (skinPath) {
    const skin = skinForGame(parseSkin(files[skinPath]!), game);
    const rename = (name: string): string => assetNameOf(folderOf(skinPath) + name, game);
    files[skinPath] = strToU8(jsonOf(renamePictures(skin, rename)));
  }
  return {
    'README.txt': readmeOf('Adding this game to Shopify', shopifySteps(project), SHOPIFY_CAUTION),
    [`sections/${slug}.liquid`]: strToU8(sectionOf(project)),
    [`assets/${slug}.css`]: strToU8(`${cssOf(project, `.${slug}`)}\n`),
    ...Object.fromEntries(
      Object.entries(files).map(([path, bytes]) => [`assets/${assetNameOf(path, game)}`, bytes]),
    ),
  };
}
