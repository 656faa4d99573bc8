/** Sends a form as a browser would, without leaving the page. */
import type { Lead } from '../../protocol/messages.js';
import type { Transport } from '../client/request.js';
import { checkAnswer } from './form-answer.js';

/** Where and how one submission goes. */
export interface FormTarget {
  /** Undefined where the markup names no handler. */
  action: string | undefined;
  method: string | undefined;
  enctype: string | undefined;
}

/** A control named `action`, `method` or anything else hides the form's own member of that name. */
export const attributeOf = (element: Element, name: string): string | undefined =>
  Element.prototype.getAttribute.call(element, name)?.trim();

/** The pressed button's `formaction`, `formmethod` and `formenctype` override the form's own. */
export function targetOf(form: HTMLFormElement, submitter?: Element | null): FormTarget {
  const read = (name: string): string | undefined =>
    (submitter && attributeOf(submitter, `form${name}`)) ?? attributeOf(form, name);
  const action = read('action');
  return {
    action: action?.startsWith('javascript:') ? undefined : action,
    method: read('method')?.toLowerCase(),
    enctype: read('enctype')?.toLowerCase(),
  };
}

/** The text fields. A name that occurs several times, as with checkboxes, has a list. */
export function fieldsOf(data: FormData): Lead {
  const fields = [...data.keys()].flatMap((name) => {
    const texts = data.getAll(name).filter((value) => typeof value === 'string');
    return texts.length ? [[name, texts.length > 1 ? texts : texts[0]]] : [];
  });
  return Object.fromEntries(fields);
}

/** Outside a multipart body, HTML sends a file's name, and every line break as CRLF. */
const pairsOf = (data: FormData): string[][] =>
  [...data].map(([name, value]) => [
    name,
    typeof value === 'string' ? value.replace(/\r?\n/g, '\r\n') : value.name,
  ]);

function bodyOf(data: FormData, enctype: string | undefined): BodyInit {
  if (enctype === 'multipart/form-data') return data;
  const pairs = pairsOf(data);
  if (enctype === 'text/plain') return pairs.map(([name, value]) => `${name}=${value}\r\n`).join('');
  return new URLSearchParams(pairs);
}

/**
 * A redirect to a page without CORS headers must not fail a lead that has arrived. From our own origin, `no-cors`
 * follows it, and can still read a captcha page that stays here. From another, the redirect is the answer.
 * Blind swaps the two: `no-cors` asks nothing of another origin, and our own handler's redirect is not followed.
 */
const redirectOptions = (isOwnOrigin: boolean, isBlind: boolean): RequestInit =>
  isOwnOrigin === isBlind ? { redirect: 'manual' } : { mode: 'no-cors' };

export async function sendForm(
  page: Document,
  { action, method, enctype }: FormTarget,
  data: FormData,
  isBlind: boolean,
  signal: AbortSignal,
  fetch: Transport['fetch'],
): Promise<void> {
  if (action === undefined) return;
  const url = new URL(action || page.URL, page.baseURI);
  if (method === 'get') url.search = String(new URLSearchParams(pairsOf(data)));
  const response = await fetch(url, {
    signal,
    cache: 'no-store',
    headers: { accept: 'application/json' },
    ...redirectOptions(url.origin === window.origin, isBlind),
    ...(method !== 'get' && { method: 'POST', body: bodyOf(data, enctype) }),
  }).catch((error: Error) => {
    const advice = ' Without CORS, set lead-send="blind".';
    throw new Error(`${url.origin}${url.pathname}: ${error.message}.${isBlind ? '' : advice}`);
  });
  if (!isBlind) await checkAnswer(response, url, page);
}
