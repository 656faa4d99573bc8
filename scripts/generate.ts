/**
 * Writes the manifest, the campaign file's schema, the record of the public interface, the package's entry,
 * the loader's lists, the list of typed tags and the tables in the docs.
 * `--check` only reports what is stale. A tag limits the work to that game's reference page.
 */
import { existsSync, writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { campaignSchema } from './generate/campaign-schema.js';
import { loadCampaign } from './generate/campaign.js';
import { entrySource } from './generate/entry.js';
import { tagsSource, typedCampaign, typedGame, typedPlacement } from './generate/frameworks.js';
import { loadGame, TAGS } from './generate/games.js';
import { interfaceRecord } from './generate/interface.js';
import { createManifest } from './generate/manifest.js';
import { fillBlocks } from './generate/markdown.js';
import { campaignBlocks, contractBlocks, gameBlocks, newGamePage, stylingBlocks } from './generate/pages.js';
import { kitSource, loadPlacements, modulesSource } from './generate/placements.js';
import { fromRoot, readFromRoot } from './paths.js';

const read = (path: string): string | undefined =>
  existsSync(fromRoot(path)) ? readFromRoot(path) : undefined;

async function generate(only: string[]): Promise<Map<string, string>> {
  const unknown = only.find((tag) => !TAGS.includes(tag));
  if (unknown !== undefined) throw new Error(`"${unknown}" is not one of --check, ${TAGS.join(', ')}.`);

  const games = await Promise.all((only.length ? only : TAGS).map(loadGame));
  const files = new Map<string, string>();
  const addPage = (path: string, blocks: Record<string, string>, whenMissing = ''): void => {
    files.set(path, fillBlocks(path, read(path) ?? whenMissing, blocks));
  };
  for (const game of games) addPage(`docs/games/${game.tag}.md`, gameBlocks(game), newGamePage(game));
  if (only.length) return files;

  const campaign = loadCampaign();
  for (const element of campaign) addPage(`docs/campaign/${element.tag}.md`, campaignBlocks(element));
  const placements = loadPlacements();
  for (const element of placements) addPage(`docs/placements/${element.tag}.md`, campaignBlocks(element));
  addPage('docs/contract.md', contractBlocks());
  addPage('docs/styling.md', stylingBlocks(games));
  const manifest = createManifest(games, campaign, placements);
  files.set('custom-elements.json', JSON.stringify(manifest, null, 2));
  files.set('campaign.schema.json', JSON.stringify(campaignSchema(), null, 2));
  files.set('public-interface.txt', interfaceRecord(manifest, games, placements));
  files.set('src/index.ts', entrySource(games));
  files.set('src/placements/loader/kit.ts', kitSource());
  files.set('src/placements/loader/modules.ts', modulesSource());
  files.set(
    'types/tags.d.ts',
    tagsSource([...games.map(typedGame), ...campaign.map(typedCampaign), ...placements.map(typedPlacement)]),
  );
  return files;
}

const words = process.argv.slice(2);
const files = await generate(words.filter((word) => word !== '--check')).catch((error: Error) => {
  console.error(`Cannot generate: ${error.message}`);
  process.exit(1);
});

for (const [path, source] of files) {
  const filepath = fromRoot(path);
  const content = path.endsWith('.txt')
    ? source
    : await format(source, { ...(await resolveConfig(filepath)), filepath });
  if (content === read(path)) continue;
  if (words.includes('--check')) {
    console.error(`${path} is stale. Run \`npm run generate\`.`);
    process.exitCode = 1;
  } else {
    writeFileSync(filepath, content);
    console.log(`Wrote ${path}`);
  }
}
