/** Keeps the browser from remembering a visitor, from leaving the page, and from switching the screen off. */
import { attempt, type Scope } from '../../browser/scope.js';

const FIELDS = 'form,input,textarea,select';

/** The browser then neither keeps what is typed for its suggestions, nor puts it back after a reload. */
function switchOffMemory(field: Element): void {
  // A control's name may hide the members of its form.
  const set = (name: string, value: string): void => Element.prototype.setAttribute.call(field, name, value);
  set('autocomplete', 'off');
  set('autocorrect', 'off');
  set('spellcheck', 'false');
}

export const protectFields = (root: ParentNode): void =>
  root.querySelectorAll(FIELDS).forEach(switchOffMemory);

/** `onLink` is given the address of a link that was not followed. */
export function guardDevice(scope: Scope, kiosk: Element, onLink: (url: string) => void): void {
  // A field may arrive at any time, or be in a shadow root, as the nickname is.
  scope.listen(
    kiosk,
    'focusin',
    (event) => {
      const root = (event.composedPath()[0] as Node).getRootNode();
      protectFields(root === kiosk.getRootNode() ? kiosk : (root as ShadowRoot));
    },
    true,
  );
  // Undo, which a tablet's keyboard has a key for, could bring back what an earlier visitor typed.
  scope.listen(
    kiosk,
    'beforeinput',
    (event) => /^history/.test(event.inputType) && event.preventDefault(),
    true,
  );
  // The clipboard outlasts a visitor, and a menu or a dragged link leads off the page.
  for (const name of ['copy', 'cut', 'contextmenu', 'dragstart', 'auxclick'] as const)
    scope.listen(kiosk, name, (event) => event.preventDefault(), true);

  scope.listen(
    kiosk,
    'click',
    (event) => {
      const link = event.composedPath().find((node) => (node as Element).matches?.('a[href],area[href]'));
      const href = (link as Element | undefined)?.getAttribute('href');
      if (href === undefined || /^\s*(#|javascript:)/i.test(href!)) return;
      event.preventDefault();
      attempt(() => onLink(new URL(href!, kiosk.baseURI).href));
    },
    true,
  );
}

export function keepAwake(scope: Scope, page: Document): void {
  let request: Promise<WakeLockSentinel | undefined> | undefined;
  const forget = (): undefined => (request = undefined);

  function take(): void {
    // It is missing on plain HTTP, and is refused to a hidden page or on a low battery.
    request ??= scope.window.navigator.wakeLock?.request('screen').then((lock) => {
      lock.onrelease = forget;
      return lock;
    }, forget);
  }

  take();
  // The browser lets go of it whenever the page is hidden, and Safari may want a touch first.
  scope.listen(page, 'visibilitychange', () => page.hidden || take());
  scope.listen(scope.window, 'pointerup', take, true);
  scope.onClose(() => request?.then((lock) => lock?.release()));
}
