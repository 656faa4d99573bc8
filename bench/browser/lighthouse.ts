/** Lighthouse's mobile run: each game in view beside Phaser, and the placements beside a page with no game. */
import { BROWSER_FLAGS, launchBrowser } from '../../scripts/browser.js';
import { median } from '../measure.js';
import { checkLimit, printTable, rounds, spread, type CheckedCell } from './report.js';
import { pageOf, serveScripts, subjectMarkup } from './site.js';
import { GAMES, installPackages, labelOf } from './subjects.js';

const TARGETS = { score: 98, blocking: 0.15 };

/** These only let the browser start, and keep it off the network. It draws as it would by itself. */
const FLAGS = BROWSER_FLAGS.filter((flag) => /sandbox|networking|update|sync|quic|resolver/.test(flag));

/** The five that make the score, and one that shows whether the game was drawn. */
const AUDITS = [
  'first-contentful-paint',
  'largest-contentful-paint',
  'speed-index',
  'total-blocking-time',
  'cumulative-layout-shift',
  'user-timings',
];
const MARK_READY = `<script>addEventListener('GameReady', () => performance.mark('ready'), true)</script>`;

const ALL_GAMES = GAMES.map((tag) => `<${tag}></${tag}>`).join('');
const HEADING = '<h1 style="height: 300vh">A long page</h1>';

interface Subject {
  label: string;
  markup: string;
  isInView?: boolean;
}

const inView = (name: string): Subject => ({
  label: labelOf(name),
  markup: subjectMarkup(name),
  isInView: true,
});

const PHASER = inView('phaser-still');
const NO_GAME: Subject = { label: 'No game', markup: HEADING };
const SUBJECTS: Subject[] = [
  ...GAMES.map(inView),
  PHASER,
  NO_GAME,
  {
    label: 'Every game further down, with `loader.js`',
    markup: `<script async src="/loader.js"></script>${HEADING}${ALL_GAMES}`,
  },
  {
    label: 'Every game in a closed pop-up',
    markup: `<script async src="/popup.js"></script>${HEADING}<game-popup><template>${ALL_GAMES}</template></game-popup>`,
  },
];

interface Figures {
  score: number;
  blockingMs: number;
  largestPaintMs: number;
}

interface Report {
  runtimeError?: { message: string };
  categories: { performance: { score: number } };
  audits: Record<string, { errorMessage?: string; numericValue: number; details: { items: unknown[] } }>;
}

async function audit(port: number, url: string, { label, isInView = false }: Subject): Promise<Figures> {
  const { default: lighthouse } = await import('lighthouse');
  const { lhr } = await lighthouse(url, { port, onlyAudits: AUDITS, disableFullPageScreenshot: true });
  const { runtimeError, categories, audits } = lhr as Report;
  const error =
    runtimeError?.message ?? Object.values(audits).find((each) => each.errorMessage)?.errorMessage;
  if (error) throw new Error(`${label}: ${error}`);
  if (audits['user-timings']!.details.items.length > 0 !== isInView)
    throw new Error(`${label}: ${isInView ? 'nothing was drawn' : 'a game was started'}.`);
  return {
    score: Math.round(100 * categories.performance.score),
    blockingMs: audits['total-blocking-time']!.numericValue,
    largestPaintMs: audits['largest-contentful-paint']!.numericValue,
  };
}

function report(results: Map<Subject, Figures[]>): Promise<boolean> {
  const all = (subject: Subject, figure: keyof Figures): number[] =>
    results.get(subject)!.map((each) => each[figure]);
  function row(subject: Subject): (string | CheckedCell)[] {
    const isChecked = subject !== PHASER && subject !== NO_GAME;
    const scores = all(subject, 'score');
    const least = subject.isInView ? TARGETS.score : median(all(NO_GAME, 'score'));
    const share = median(all(subject, 'blockingMs')) / median(all(PHASER, 'blockingMs'));
    return [
      subject.label,
      { text: spread(scores), isMet: !isChecked || median(scores) >= least },
      isChecked ? `≥ ${least}` : '',
      median(all(subject, 'largestPaintMs')).toFixed(),
      spread(all(subject, 'blockingMs')),
      isChecked && subject.isInView ? checkLimit(share, TARGETS.blocking) : '',
    ];
  }
  return printTable(
    [
      'Page',
      'Score',
      'Target',
      'Largest paint, ms',
      'Blocking, ms',
      `Blocking ÷ Phaser's, ≤ ${TARGETS.blocking}`,
    ],
    SUBJECTS.map(row),
  );
}

export async function run(): Promise<boolean> {
  installPackages();
  const site = await serveScripts([...GAMES, 'phaser-still', 'loader', 'popup']);
  const browser = await launchBrowser(FLAGS);
  const port = Number(new URL(browser.wsEndpoint()).port);
  const measure = (subject: Subject): Promise<Figures> =>
    audit(port, site.publish('page', pageOf(MARK_READY + subject.markup)), subject);
  try {
    console.log(await browser.version());
    // A browser's first page is slow, whatever is on it.
    await measure(NO_GAME);
    const results = new Map(SUBJECTS.map((subject) => [subject, [] as Figures[]]));
    for (let round = rounds(); round > 0; round--)
      for (const subject of SUBJECTS) results.get(subject)!.push(await measure(subject));
    return await report(results);
  } finally {
    site.close();
    await browser.close();
  }
}
