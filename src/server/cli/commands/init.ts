/** `arcade-elements init`: a folder that runs as it is, from the package's starter/. */
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { parseCampaign } from '../../domain/campaign-file.js';
import type { Command, Options } from '../command.js';
import { inPackage } from '../package-files.js';

const COPIED = ['campaign.json', 'codes.csv', 'public/index.html', 'Dockerfile', 'compose.yaml', 'Caddyfile'];
/** What the starter's files are written for. */
const STARTER = { game: 'snake-game', domain: 'localhost' };
const DOMAIN = /^[a-z\d-]+(\.[a-z\d-]+)*$/;
const PRIVATE_FILES = '.env\n*.sqlite*\n*.dump\n*.csv\nnode_modules\n';

const newPassword = (): string => randomBytes(16).toString('hex');

async function filesFor(game: string, domain: string): Promise<Map<string, string>> {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const files = new Map<string, string>();
  for (const name of COPIED) files.set(name, await readFile(inPackage(`starter/${name}`), 'utf8'));
  const starter = JSON.parse(files.get('campaign.json')!);
  const origins = starter.origins.map((origin: string) =>
    origin === `https://${STARTER.domain}` ? `https://${domain}` : origin,
  );
  const campaign = { ...starter, game, origins, timeZone };
  // It names the games where this one is unknown.
  parseCampaign(campaign);
  return files
    .set('campaign.json', `${JSON.stringify(campaign, null, 2)}\n`)
    .set('public/index.html', files.get('public/index.html')!.replaceAll(STARTER.game, game))
    .set('.env', `DOMAIN=${domain}\nADMIN_PASSWORD=${newPassword()}\nPOSTGRES_PASSWORD=${newPassword()}\n`)
    .set('.gitignore', PRIVATE_FILES)
    .set('.dockerignore', PRIVATE_FILES);
}

async function run({ game = STARTER.game, domain = STARTER.domain }: Options, folder: string): Promise<void> {
  if (!DOMAIN.test(domain))
    throw new Error(`--domain must be a name in lower case, such as promo.example, not "${domain}".`);
  const files = await filesFor(game, domain);
  const taken = [...files.keys()].filter((name) => existsSync(join(folder, name)));
  if (taken.length)
    throw new Error(
      `Nothing was written, since ${folder} already has ${taken.join(', ')}. Name a new folder.`,
    );
  for (const [name, text] of files) {
    const path = join(folder, name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: 'wx', mode: name === '.env' ? 0o600 : 0o644 });
  }
  console.log(`Wrote ${[...files.keys()].join(', ')} in ${folder}.

To try it on SQLite, which needs the libsql package, run in that folder:
  npx --no arcade-elements import-codes campaign.json voucher codes.csv
  env $(cat .env) npx --no arcade-elements serve campaign.json --public public

The game is then at http://127.0.0.1:8787/, and the manager's page at /admin/, with the ADMIN_PASSWORD in .env.
To put it online, see ${inPackage('docs/deploying.md')}`);
}

export const init: Command = {
  about: 'Write a working folder: a campaign file, a page, sample codes, and the files for Docker.',
  operands: ['folder'],
  options: {
    game: { value: 'tag', about: `The game, ${STARTER.game} by default.` },
    domain: { value: 'name', about: `Where it will be online, ${STARTER.domain} by default.` },
  },
  run,
};
