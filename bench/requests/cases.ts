/** Requests made to be costly, each about as large as its route allows. */
import { range } from '../../src/core/math.js';
import { MAX_BODY_BYTES, MAX_RESULT_BYTES } from '../../src/protocol/limits.js';

export type RouteName = 'runs' | 'leads' | 'claim' | 'result';

export interface Case {
  name: string;
  route: RouteName;
  /** Where in the route's valid body the JSON goes, as `replay.seed`. */
  field?: string;
  json?: string;
  query?: string;
  headers?: Record<string, string>;
  /** Sends the body in chunks of this size. */
  chunkBytes?: number;
}

const text = JSON.stringify;
const object = (count: number, entry: (index: number) => string): string =>
  `{${range(count).map(entry).join()}}`;
const list = (count: number, item: string): string => `[${Array(count).fill(item).join()}]`;

/** JSON of at most `bytes`. The counts of 1,900 are just within the limit on values. */
const SHAPES: Record<string, (bytes: number) => string> = {
  'a list of zeros': (bytes) => `{"a":${list(bytes / 2 - 4, '0')}}`,
  'deep nesting': (bytes) => '['.repeat(bytes / 2) + ']'.repeat(bytes / 2),
  'nesting just within the limit': () => '['.repeat(1900) + ']'.repeat(1900),
  'many keys': (bytes) => object(bytes / 12, (index) => `"k${index}":0`),
  'wrong values just within the limit': () => object(1900, (index) => `"k${index}":null`),
  'many long keys': (bytes) => object(1900, (index) => `"${`${index}`.padStart(bytes / 1900 - 6, 'k')}":""`),
  'one long key': (bytes) => `{"${'k'.repeat(bytes)}":null}`,
  'numbers as keys': () => object(1900, (index) => `"${index * 1000}":""`),
  'a huge number': (bytes) => `0.${'9'.repeat(bytes)}`,
  'many long numbers': (bytes) => list(1900, `1.${'7'.repeat(bytes / 1900 - 10)}e-320`),
  'combining marks': (bytes) => text(`a${'\u0301\u0316'.repeat(bytes / 4)}`),
  'lone surrogates': (bytes) => text('\ud800'.repeat(bytes / 6)),
  spaces: (bytes) => text(`a${' '.repeat(bytes)}a`),
  'at signs': (bytes) => text('a@'.repeat(bytes / 2)),
};

const FIELDS: Record<RouteName, string[]> = {
  runs: ['player'],
  leads: ['lead', 'lead.email'],
  claim: ['token', 'nickname', 'lead'],
  result: ['unknown', 'replay.seed', 'replay.ticks', 'replay.settings', 'replay.inputs'],
};

/** The largest body, and for a lead also the largest that is stored. */
function sizesOf(route: RouteName, field: string): number[] {
  if (route === 'result') return [MAX_RESULT_BYTES - 4000];
  return field.startsWith('lead') ? [MAX_BODY_BYTES - 1000, 49_000] : [MAX_BODY_BYTES - 1000];
}

export function* cases(): Generator<Case> {
  for (const [route, fields] of Object.entries(FIELDS) as [RouteName, string[]][])
    for (const field of fields)
      for (const bytes of sizesOf(route, field))
        for (const [shape, write] of Object.entries(SHAPES))
          yield { name: `${shape} in ${field}`, route, field, json: write(bytes) };

  const inputs = (input: string, count: number): string => text(`1a${` ${input}`.repeat(count - 1)}`);
  const result = { route: 'result', field: 'replay.inputs' } as const;
  yield { name: '100,000 inputs in one tick', ...result, json: inputs('0a', 100_000) };
  yield { name: '330,000 inputs', ...result, json: inputs('0a', 330_000) };
  yield { name: 'a long query', route: 'runs', query: '%ff.&'.repeat(3000) };
  yield { name: 'a long header', route: 'runs', headers: { 'x-forwarded-for': ', '.repeat(7500) } };
  for (const [bytes, chunkBytes] of [
    [3000, 1],
    [990_000, 1],
    [990_000, 260],
  ] as const) {
    const json = text('a'.repeat(bytes));
    yield { name: `chunks of ${chunkBytes} B`, route: 'result', field: 'unknown', json, chunkBytes };
  }
}
