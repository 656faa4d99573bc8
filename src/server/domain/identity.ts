/** Knows a shop's members by the token that the shop signed for them. */
import { errors, jwtVerify } from 'jose';
import { LONGEST_IDENTIFIER } from '../../protocol/limits.js';
import { memberPlayer } from '../store/people.js';
import type { Identifier } from '../store/personal-data.js';
import { readSecret, type Campaign } from './campaign-file.js';
import type { CampaignContext } from './context.js';
import { normalizeEmail } from './email.js';
import { personEmailOf } from './form.js';
import { RequestError } from './request-error.js';

const SUB = new RegExp(`^\\P{C}{1,${LONGEST_IDENTIFIER}}$`, 'u');

export const readIdentityKey = (campaign: Campaign): Uint8Array | undefined =>
  campaign.identity &&
  new TextEncoder().encode(readSecret(campaign, 'identity.secretEnv', campaign.identity.secretEnv));

function problemOf(error: unknown): string {
  if (!(error instanceof errors.JOSEError)) throw error;
  if (error instanceof errors.JWTExpired) return 'has expired';
  if (error instanceof errors.JWTClaimValidationFailed) return `has no valid "${error.claim}"`;
  if (error instanceof errors.JWSSignatureVerificationFailed)
    return "was not signed with this campaign's secret";
  return 'is not a JWT signed with HS256';
}

/** The `player` of the token's member, or why the sender must sign in. Neither, for a guest who may play. */
export async function checkToken(
  { campaign, identityKey, now }: CampaignContext,
  token: string | undefined,
): Promise<{ member?: string; problem?: string }> {
  if (!campaign.identity) return {};
  if (!token) return campaign.identity.required ? { problem: 'Sign in to play.' } : {};
  try {
    const options = { algorithms: ['HS256'], requiredClaims: ['sub', 'exp'], currentDate: new Date(now()) };
    const { sub } = (await jwtVerify(token, identityKey!, options)).payload;
    // Shops often keep a customer's id as a number.
    if ((typeof sub === 'string' || Number.isSafeInteger(sub)) && SUB.test(`${sub}`))
      return { member: memberPlayer(`${sub}`) };
    return { problem: `The player token's "sub" must be text of 1 to ${LONGEST_IDENTIFIER} characters.` };
  } catch (error) {
    return { problem: `The player token ${problemOf(error)}.` };
  }
}

/** The `player` under which a request is stored: the member's, or else the browser's own id. */
export async function identify(
  context: CampaignContext,
  browser: string,
  token: string | undefined,
): Promise<string> {
  const { member, problem } = await checkToken(context, token);
  if (problem) throw new RequestError('bad-identity', problem);
  return member ?? browser;
}

/** `typed` is an email, a member's `sub` or a player id. */
export function readIdentifier(campaign: Campaign, typed: string): Identifier {
  const email = normalizeEmail(typed);
  return {
    campaign: campaign.name,
    players: [typed.trim(), memberPlayer(typed.trim()), memberPlayer(typed)],
    email,
    personEmail: personEmailOf(campaign, email),
  };
}
