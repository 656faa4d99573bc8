/** Whether a kiosk's heap grows over an hour of idling, visitors and resets. */
import type { Page } from 'puppeteer-core';
import { launchBrowser } from '../../scripts/browser.js';
import { fromRoot } from '../../scripts/paths.js';
import { listen, serveFolder } from '../../scripts/serve.js';
import { heapOf } from './heap.js';
import { checkLimit, printTable } from './report.js';
import { bundle } from './subjects.js';

/** Each takes two minutes. The first few come before the first measurement. */
const FIRST_VISITORS = 5;
const VISITORS_PER_HALF_HOUR = 15;
const MAX_GROWTH = 0.1;

const CASES = [
  { label: 'Food Catch, a form’s action', tag: 'food-catch', campaign: '' },
  { label: 'Candy Pop, a server that takes only leads', tag: 'candy-pop', campaign: 'endpoint="/server"' },
];

const pageOf = ({ tag, campaign }: (typeof CASES)[number]): string => `<!doctype html><html lang="en">
  ${[tag, 'campaign', 'kiosk'].map((name) => `<script src="/${name}.js"></script>`).join('')}
  <game-kiosk><game-campaign name="fair" ${campaign}>
    <${tag} id="game" renderer="2d" max-seconds="5"></${tag}>
    <form slot="lead" action="/leads" method="post"><input name="email"><button>Send</button></form>
    <game-reward name="thanks" code="THANKS">10% off</game-reward>
  </game-campaign></game-kiosk>`;

async function measure(
  page: Page,
  visitors: number,
): Promise<Record<'heap' | 'nodes' | 'listeners' | 'resets', number>> {
  const resets = (await page.evaluate(`bench.visitors(${visitors})`)) as number;
  const { data } = await heapOf(page);
  const { Nodes, JSEventListeners } = await page.metrics();
  return { heap: data, nodes: Nodes!, listeners: JSEventListeners!, resets };
}

export async function run(): Promise<boolean> {
  const dist = serveFolder(fromRoot('dist'));
  const site = await listen((request, response) => {
    const { url = '' } = request;
    const wanted = CASES.find(({ tag }) => url === `/${tag}`);
    if (wanted) response.writeHead(200, { 'content-type': 'text/html' }).end(pageOf(wanted));
    else if (url.endsWith('.js')) dist(request, response);
    else response.writeHead(url.endsWith('/leads') ? 204 : 503).end();
  });
  const browser = await launchBrowser();
  try {
    console.log(await browser.version());
    const rows = [];
    for (const { label, tag } of CASES) {
      const page = await browser.newPage();
      await page.setViewport({ width: 400, height: 600 });
      await page.evaluateOnNewDocument(`${await bundle('in-page/fair.ts')}; window.bench = bench;`);
      await page.goto(`${site.origin}/${tag}`);
      const first = await measure(page, FIRST_VISITORS);
      const middle = await measure(page, VISITORS_PER_HALF_HOUR);
      const last = await measure(page, VISITORS_PER_HALF_HOUR);
      await page.close();
      const each = (read: (measured: typeof first) => unknown): string =>
        [first, middle, last].map(read).join(', ');
      const growth = last.heap / first.heap - 1;
      rows.push([
        label,
        each(({ resets }) => resets),
        each(({ heap }) => (heap / 1000).toFixed()),
        checkLimit(growth, MAX_GROWTH, `${(100 * growth).toFixed(1)}%`),
        each(({ nodes }) => nodes),
        each(({ listeners }) => listeners),
      ]);
    }
    return await printTable(
      [
        'Kiosk',
        'Resets by 10, 40 and 70 minutes',
        'Heap, kB',
        `Growth, ≤ ${100 * MAX_GROWTH}%`,
        'Nodes',
        'Listeners',
      ],
      rows,
    );
  } finally {
    site.close();
    await browser.close();
  }
}
