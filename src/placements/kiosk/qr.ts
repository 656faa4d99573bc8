/** QR codes, by which a visitor takes a reward or a link away. */
import { generate, correction } from 'lean-qr/nano';
import { css, html, render, type TemplateResult } from 'lit';
import { attempt } from '../../browser/scope.js';
import { range } from '../../core/math.js';
import { adoptStyles } from '../../element/base/styles.js';

/** The blank margin that a scanner needs, in modules. */
const QUIET_ZONE = 4;

export const qrStyles = css`
  figure {
    margin: 6px 0 2px;
    font-size: 14px;
    font-weight: 400;
    text-align: center;
  }
  /* Black on white whatever the brand, since not every scanner reads other colours. */
  svg {
    display: block;
    width: min(100%, 148px, 34vh);
    margin: 0 auto 6px;
    border-radius: min(8px, var(--_radius));
    background: #fff;
    forced-color-adjust: none;
  }
`;

/** Gives nothing for a text that is too long for a QR code. */
export function qrFigure(text: string, caption: string): TemplateResult | undefined {
  const code = attempt(() => generate(text, { minCorrectionLevel: correction.M }));
  if (!code) return undefined;
  const lines = range(code.size);
  const path = lines.flatMap((y) => lines.map((x) => (code.get(x, y) ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  const side = code.size + 2 * QUIET_ZONE;
  return html`<figure>
    <svg aria-hidden="true" viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}">
      <path d=${path}></path>
    </svg>
    <figcaption .textContent=${caption}></figcaption>
  </figure>`;
}

/** The reward's link, if a phone can open it and it carries the code. Otherwise the code itself. */
export function rewardQrText(href: string, code: string, base: string): string {
  const url = attempt(() => new URL(href.replace(/\{code\}/gi, encodeURIComponent(code)), base));
  const isPublic =
    href && /^https?:/.test(url?.href ?? '') && !/^(localhost$|127\.|\[::1])/.test(url!.hostname);
  const hasCode = /\{code\}/i.test(href) || href.includes(code);
  return isPublic && hasCode ? url!.href : code;
}

/** To go inside a `<game-reward>`. Its own shadow root keeps the caption out of the reward's name. */
export function qrElement(page: Document, text: string, caption: string): HTMLElement {
  const element = page.createElement('div');
  element.toggleAttribute('data-qr');
  const root = element.attachShadow({ mode: 'open' });
  adoptStyles(root, [qrStyles]);
  render(qrFigure(text, caption), root);
  return element;
}
