/** The pop-up's own elements. They are made without a template, which keeps lit-html out of popup.js. */
import type { Language } from '../../element/base/language.js';

const SVG = 'http://www.w3.org/2000/svg';
const CROSS = 'M6 6l12 12M18 6L6 18';
const GIFT =
  'M3.5 8h17v4h-17zM5.5 12v8.5h13V12M12 8v12.5M12 8C6 8 6.5 3.5 9 3.5S12 8 12 8s.5-4.5 3-4.5S18 8 12 8';

export interface View {
  frame: HTMLElement;
  launcher: HTMLButtonElement;
  image: HTMLImageElement;
  dialog: HTMLDialogElement;
  close: HTMLButtonElement;
  /** Takes focus until the game can. */
  body: HTMLElement;
  retry: HTMLButtonElement;
  show(model: ViewModel): void;
}

export interface ViewModel {
  language: Language;
  label: string;
  imageUrl: string;
  /** The floating button's corner, or nothing where there is no button. */
  position: string | false;
  /** How many other pop-ups' buttons are in that corner already. */
  row: number;
  status: 'loading' | 'error' | 'loaded';
}

/** `name` is both its class and its part. */
function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  name: string,
  ...children: Node[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (name) element.part.add((element.className = name));
  element.append(...children);
  return element;
}

function icon(shape: string): SVGElement {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.setAttribute('aria-hidden', 'true');
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', shape);
  return svg;
}

/** Writing the same text again would have a screen reader repeat it. */
function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function createView(root: ShadowRoot): View {
  const image = create('img', 'launcher-image');
  const launcherText = create('span', '');
  const launcher = create('button', 'launcher', image, icon(GIFT), launcherText);
  const title = create('h2', 'title');
  const close = create('button', 'close', icon(CROSS));
  const message = create('p', '');
  const retry = create('button', 'retry');
  const status = create('div', 'status', message, retry);
  const body = create('div', 'body', status, create('slot', ''));
  const dialog = create('dialog', 'dialog', create('div', 'bar', title, close), body);
  const frame = root.appendChild(create('span', '', launcher, dialog));
  launcher.hidden = true;
  image.alt = '';
  body.tabIndex = -1;
  launcher.setAttribute('aria-haspopup', 'dialog');
  message.setAttribute('role', 'status');

  function show({ language, label, imageUrl, position, row, status: state }: ViewModel): void {
    const { text, tag } = language;
    const name = label || text('start');
    for (const element of [launcherText, title]) {
      setText(element, name);
      if (label) element.removeAttribute('lang');
      else element.lang = tag;
    }
    close.lang = status.lang = tag;
    dialog.setAttribute('aria-label', name);
    close.setAttribute('aria-label', text('close'));
    setText(retry, text('retry'));
    setText(message, state === 'loaded' ? '' : text(state));
    body.dataset.status = state;

    launcher.hidden = !position;
    launcher.dataset.position = position || '';
    launcher.style.setProperty('--_popup-row', `${row}`);
    image.hidden = !position || !imageUrl;
    if (!image.hidden && image.getAttribute('src') !== imageUrl) image.src = imageUrl;
  }

  return { frame, launcher, image, dialog, close, body, retry, show };
}
