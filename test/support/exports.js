/** Makes the configurator's downloads in Node, from the last build. */
import { existsSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { strToU8 } from 'fflate';
import { fromRoot } from '../../scripts/paths.js';
import { droppedPath, readProject } from '../../src/configurator/model/index.js';

/** Text that HTML, PHP, a plugin's header, WordPress's filters or Liquid would each read as their own. */
export const AWKWARD = `"It's" 3x4 -- Wordpress... :) [caption] */ ?><?php exit; {{ shop.name }} {% endschema %} <b>&amp; \\ $x é`;

const pictures = new Map();

/** A dropped picture of one colour. Returns its path. */
export function dropSquare(name, fill) {
  const bytes = strToU8(
    `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M0 0h40v40H0z" fill="${fill}"/></svg>`,
  );
  const path = droppedPath(name, bytes);
  pictures.set(path, bytes);
  return path;
}

export async function load(path) {
  const built = fromRoot(path.replace(/^arcade/, 'dist'));
  return pictures.get(path) ?? (existsSync(built) ? new Uint8Array(readFileSync(built)) : undefined);
}

export const drawIcon = async (size) => strToU8(`An icon of ${size} px`);

export const projectOf = (given) => readProject(given).project;

/** A campaign whose every run wins. */
export const campaignOf = (name, label = 'Ten off', action = '') => ({
  on: true,
  settings: { name },
  form: { fields: action ? [{ name: 'email', label, type: 'email', required: true }] : [], action },
  rewards: [{ label, settings: { name: 'ten', code: 'TEN', href: 'https://brand.example/?c={code}' } }],
});

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
};

/** A request handler for a download that is hosted at `base`. It sees later changes to `files`. */
export const hostFiles =
  (files, base = '/') =>
  (request, response) => {
    const [url] = request.url.split('?');
    const path = url.startsWith(base) && (url.slice(base.length) || 'index.html');
    if (!files[path]) return response.writeHead(url === '/favicon.ico' ? 204 : 404).end();
    response.writeHead(200, { 'content-type': TYPES[extname(path)] ?? 'text/plain' }).end(files[path]);
  };
