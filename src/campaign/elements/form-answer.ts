/** Tells from a handler's answer whether it took the lead. Markup is matched as text, since Trusted Types forbids parsing it. */
import { attempt } from '../../browser/scope.js';

const CAPTCHA_PATH = /\/(challenge|captcha)$/;
const CAPTCHA_MARKUP =
  /<title>[^<]*captcha|(class|id)=["']?[\w -]*(g-recaptcha|h-captcha|cf-turnstile|shopify-challenge)(?![^>]*invisible)/i;
const FORM_OR_CODE = /<(form|script|style)\b[^]*?<\/\1>/gi;
const VISIBLE_FIELD = /<input(?![^>]*type=["']?(hidden|submit))/i;

/** A thank-you page may load a captcha's script, or have one in another form. A captcha page asks for nothing else. */
const isCaptchaPage = (markup: string): boolean =>
  CAPTCHA_MARKUP.test(
    markup.replace(FORM_OR_CODE, (part, tag) => (/form/i.test(tag) && !VISIBLE_FIELD.test(part) ? part : '')),
  );

const pathOf = (url: string | URL): string => new URL(url).pathname.replace(/\/$/, '');

/** Throws unless the lead counts as delivered. */
export async function checkAnswer(response: Response, action: URL, page: Document): Promise<void> {
  // Only a redirect that cannot be read has no status, and that is how a handler says thanks.
  if (!response.status) return;
  const refuse = (answer: string | number): never => {
    throw new Error(`${action.origin}${action.pathname} answered ${answer}.`);
  };
  const path = pathOf(response.url || action);
  const isOtherPage = path !== pathOf(action);
  // The thank-you page is missing, or has no JSON to give, but the handler before it has done its work.
  if (isOtherPage && [404, 406].includes(response.status)) return;
  if (!response.ok) refuse(response.status);

  const body = await response.text().catch(() => '');
  if ((isOtherPage && path !== pathOf(page.URL) && CAPTCHA_PATH.test(path)) || isCaptchaPage(body))
    refuse('with a captcha');
  const json = attempt(() => JSON.parse(body));
  if (String(json?.success ?? json?.ok) === 'false') refuse('that it failed');
}
