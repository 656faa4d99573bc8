/** A draw's certificate, which holds all that is needed to repeat it and nothing about a person. */
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { hashOfPick, keyOf, pickPositions } from './selection.js';

/** Winners and reserves together. RFC 3797's counter could go to 65,536. */
export const MAX_PICKS = 10_000;

const ENTRY_LENGTH = 16;

const count = z.int().min(0);

/** In a short list other numbers may pick the same entries, but never by the same `md5`. */
const PICK = z.object({
  role: z.enum(['winner', 'reserve']),
  md5: z.string(),
  position: count,
  entry: z.string(),
});

const CERTIFICATE = z.object({
  version: z.literal(1),
  campaign: z.string(),
  draw: z.string(),
  from: z.string(),
  to: z.string(),
  minScore: count,
  winners: count,
  reserves: count,
  source: z.string(),
  openedAt: z.string(),
  entryCount: count,
  sha256: z.string(),
  drawnAt: z.string(),
  numbers: z.array(z.string()).min(1),
  key: z.string(),
  picks: z.array(PICK),
  entries: z.array(z.string().regex(/^[0-9a-f]+$/)),
});

export type Certificate = z.infer<typeof CERTIFICATE>;
export type DrawPick = z.infer<typeof PICK>;

const sha256Hex = (text: string): string => createHash('sha256').update(text).digest('hex');

/** Whoever knows a run's id can find its entry, and nobody can go the other way. */
export const entryOf = (runId: string): string => sha256Hex(runId).slice(0, ENTRY_LENGTH);

/** The list as a file, so that any SHA-256 tool gives its hash. */
export const listText = (entries: string[]): string => `${entries.join('\n')}\n`;

export const hashOfList = (entries: string[]): string => sha256Hex(listText(entries));

export const picksOf = (key: string, entries: string[], winners: number, reserves: number): DrawPick[] =>
  pickPositions(key, entries.length, winners + reserves).map((position, index) => ({
    role: index < winners ? 'winner' : 'reserve',
    md5: hashOfPick(key, index),
    position,
    entry: entries[position - 1]!,
  }));

const describe = (pick?: DrawPick): string =>
  pick ? `entry ${pick.position} (${pick.entry}, a ${pick.role}) by the MD5 ${pick.md5}` : 'nothing';

function findFault(certificate: Certificate, publishedHash?: string): string | undefined {
  const { entries, entryCount, sha256, winners, reserves, picks } = certificate;
  if (entries.length !== entryCount) return `It states ${entryCount} entries, and lists ${entries.length}.`;
  const hash = hashOfList(entries);
  if (hash !== sha256) return `The entries were changed: their SHA-256 is ${hash}, and it states ${sha256}.`;
  if (publishedHash !== undefined && publishedHash.trim().toLowerCase() !== hash)
    return `These are not the published entries: their SHA-256 is ${hash}.`;
  if (new Set(entries).size < entryCount) return 'An entry is listed twice.';
  if (winners + reserves > Math.min(entryCount, MAX_PICKS)) return 'It states more picks than can be made.';
  const key = keyOf(certificate.numbers);
  if (key !== certificate.key) return `The numbers give the key ${key}, and it states ${certificate.key}.`;

  const expected = picksOf(key, entries, winners, reserves);
  for (let index = 0; index < Math.max(expected.length, picks.length); index++) {
    const [found, stated] = [describe(expected[index]), describe(picks[index])];
    if (found !== stated) return `For pick ${index + 1} the numbers give ${found}, and it states ${stated}.`;
  }
  return undefined;
}

/** Repeats the draw, and throws the first difference. */
export function verifyCertificate(json: unknown, publishedHash?: string): Certificate {
  const { data, error } = CERTIFICATE.safeParse(json);
  if (error) {
    const { path, message } = error.issues[0]!;
    throw new Error(
      `This is not a draw's certificate of version 1. ${path.join('.') || 'The file'}: ${message}.`,
    );
  }
  const fault = findFault(data, publishedHash);
  if (fault) throw new Error(`The certificate is not valid. ${fault}`);
  return data;
}
