/** Addresses as people type them. A browser would read most mistakes as a path on the page's own site. */

/** A player follows a `link`, and a form posts to a `handler`. A `site` address may be a path, unlike a `whole` one. A `file` is fetched. */
export type AddressKind = 'link' | 'handler' | 'site' | 'whole' | 'file';

export interface Address {
  /** With `https://` added where it was left out. */
  value: string;
  problem?: string;
}

const HOST = /^((?:[\p{L}\p{N}][\p{L}\p{N}-]*\.)+(\p{L}{2,}|xn--[a-z\d-]+))(:\d+)?($|[/?#])/iu;
const LOCAL_HOST = /^(localhost|\d{1,3}(\.\d{1,3}){3})(:\d+)?($|[/?#])/i;
const EMAIL = /^mailto:|^[^/:]+@[^/@]+$/i;
const COMPUTER_PATH = /^(file:|[a-z]:[\\/]|\\\\|~\/|\/Users\/)/i;
const SCHEME = /^[a-z][a-z\d+-]*:/i;
const WEB = /^https?:\/\/[^/\\]/i;
const FILE_ENDING =
  /^(html?|php|aspx?|jsp|cgi|json|png|jpe?g|gif|webp|avif|svg|glb|gltf|mp3|m4a|aac|ogg|opus|wav|webm|flac)$/i;

function withScheme(text: string): string {
  if (LOCAL_HOST.test(text)) return `http://${text}`;
  const ending = HOST.exec(text)?.[2];
  return ending && !FILE_ENDING.test(ending) ? `https://${text}` : text;
}

function webProblem(text: string): string | undefined {
  if (!WEB.test(text) || !URL.canParse(text))
    return 'is not a web address, such as https://brand.example/shop';
  const { hostname, username, password } = new URL(text);
  if (username || password) return 'has a user name or password in it, which anyone could read';
  if (!/[.:]|^localhost$/.test(hostname) || /[%,;]/.test(hostname))
    return 'has no whole site name, such as brand.example';
  return undefined;
}

function problemOf(text: string, kind: AddressKind): string | undefined {
  if (kind === 'link' && /^(mailto|tel|sms):./i.test(text)) return undefined;
  if (kind === 'file' && /^data:/i.test(text)) return undefined;
  if (COMPUTER_PATH.test(text)) return 'is a place on your computer, which players cannot reach';
  if (kind !== 'file' && EMAIL.test(text))
    return kind === 'handler'
      ? 'is an email address, and a page cannot send email. Use the web address that a form service, such as Formspree or Mailchimp, gives you'
      : 'is an email address, not a web address';
  // A shop's app has a scheme of its own.
  if (kind === 'link' && /^(?!h\w+:|\w*t+ps?:)[a-z][a-z\d+.-]*:\/\/./i.test(text)) return undefined;
  if (SCHEME.test(text) || /^https?\b/i.test(text) || kind === 'whole') return webProblem(text);
  if (kind === 'file' || /^(\.{0,2}\/|[?#])\S*$/.test(text)) return undefined;
  return /^[\w/-]+\.(html?|php|aspx?|jsp|cgi)($|[?#])/i.test(text)
    ? undefined
    : 'is not a web address. Write it as https://brand.example/shop, or as /shop for your own site';
}

export function readAddress(typed: string, kind: AddressKind = 'link'): Address {
  const text = typed.trim().replace(/^["'<\u2018-\u201d]|["'>\u2018-\u201d]$/g, '');
  if (!text) return { value: '' };
  const value = withScheme(text);
  const problem = problemOf(value, kind);
  return problem ? { value: text, problem: `“${text}” ${problem}.` } : { value };
}

/** Why a stored address will not work as it stands, if so. */
export function addressProblem(stored: unknown, kind: AddressKind): string | undefined {
  const text = String(stored ?? '');
  const { value, problem } = readAddress(text, kind);
  return (
    problem ?? (value === text ? undefined : `“${text}” would lead to your own site. Write it as ${value}.`)
  );
}

const KINDS: Record<string, AddressKind> = {
  href: 'link',
  signInUrl: 'link',
  action: 'handler',
  endpoint: 'site',
  shareUrl: 'site',
  postMessageOrigin: 'whole',
  url: 'whole',
};

/** By the name of a setting that holds an address. */
export const addressKindOf = (name: string): AddressKind => KINDS[name] ?? 'file';
