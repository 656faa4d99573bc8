/** The page behind a confirmation link. It loads nothing, and its form posts to its own URL. */
import { createHash } from 'node:crypto';
import { html, raw } from 'hono/html';
import type { Campaign } from '../domain/campaign-file.js';
import type { LinkView } from '../domain/mail/confirm.js';
import { senderOf } from '../domain/mail/smtp.js';
import { isRightToLeft } from '../domain/mail/texts.js';
import type { Http } from './env.js';

const STYLE = `
:root { color-scheme: light dark }
body { display: grid; place-items: center; min-height: 90vh; margin: 0; font: 1.0625rem/1.5 system-ui, sans-serif }
main { max-width: 26rem; padding: 1.5rem; text-align: center; overflow-wrap: anywhere }
h1 { font-size: 1.625rem; line-height: 1.25; text-wrap: balance }
button { min-width: 12rem; margin-top: 1rem; padding: 0.875rem 2rem; border: 0; border-radius: 2rem; cursor: pointer;
  background: CanvasText; color: Canvas; font: inherit; font-weight: 700 }
button:focus-visible { outline: 3px solid CanvasText; outline-offset: 3px }`;

const STYLE_HASH = createHash('sha256').update(STYLE).digest('base64');

const HEADERS = {
  'content-security-policy': `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; form-action 'self'; frame-ancestors 'none'`,
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex',
};

export async function confirmPage(
  http: Http,
  campaign: Campaign,
  { texts, state, email }: LinkView,
): Promise<Response> {
  const sender = senderOf(campaign).name;
  const isValid = state !== 'invalidLink';
  const page = await html`<!doctype html>
    <html lang="${texts.language}" dir="${isRightToLeft(texts.language) ? 'rtl' : 'ltr'}">
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${sender}</title>
      ${raw(`<style>${STYLE}</style>`)}
      <main>
        <p><b>${sender}</b></p>
        <h1>${texts[state]}</h1>
        ${isValid && html`<p><bdi>${email}</bdi></p>`}
        ${state === 'confirmTitle' && html`<form method="post"><button>${texts.confirmButton}</button></form>`}
      </main>
    </html>`;
  return http.html(page.toString(), isValid ? 200 : 404, HEADERS);
}
