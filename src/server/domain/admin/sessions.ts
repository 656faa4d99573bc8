/** Who may use the manager's page. Sessions are in the database, so every copy of the server knows them. */
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { deleteSession, findSession, insertSession } from '../../store/admin.js';
import type { CampaignContext } from '../context.js';
import { RequestError } from '../request-error.js';
import { sha256 } from '../sha256.js';

export const SESSION_MS = 12 * 3_600_000;
const SHORTEST_PASSWORD = 12;

export interface SessionContext extends CampaignContext {
  password: string;
}

export function checkPasswordLength(password: string): void {
  if ([...password].length >= SHORTEST_PASSWORD) return;
  throw new Error(
    `ADMIN_PASSWORD must have ${SHORTEST_PASSWORD} characters or more. Leave it unset to run without the manager's page.`,
  );
}

/** Hashes have one length, so the time taken tells nothing about the password. */
export const isPassword = ({ password }: SessionContext, typed: string): boolean =>
  timingSafeEqual(Buffer.from(sha256(typed.normalize())), Buffer.from(sha256(password.normalize())));

/** The password is part of the hash, so changing it ends every session. */
const hashOf = ({ campaign, password }: SessionContext, token: string): string =>
  createHmac('sha256', password).update(`${campaign.name} ${token}`).digest('hex');

/** Returns the token for the cookie. */
export async function startSession(context: SessionContext): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  const now = context.now();
  const session = { token_hash: hashOf(context, token), expires_at: now + SESSION_MS };
  await context.store.write((transaction) => insertSession(transaction, session, now));
  return token;
}

export async function requireSession(context: SessionContext, token: string): Promise<void> {
  const session = token && (await findSession(context.store.db, hashOf(context, token)));
  if (!session || session.expires_at <= context.now())
    throw new RequestError('bad-identity', 'Log in to go on.');
}

export const endSession = (context: SessionContext, token: string): Promise<void> =>
  context.store.write((transaction) => deleteSession(transaction, hashOf(context, token)));
