/**
 * Hides a player's gestures from the page's own libraries. Carousels, smooth scrollers and FastClick listen on an
 * ancestor, see a shadow tree as one plain element, and would turn the slide or cancel the tap.
 * Nothing here changes what the browser itself does with a gesture.
 */
import { isActivationKey, isField } from './keyboard.js';
import type { Scope } from './scope.js';

const CONTROLS = 'button,a[href],input,select,textarea,label,summary';

const isControl = (node: EventTarget): boolean => !!(node as Partial<Element>).matches?.(CONTROLS);

/** `isBusy` says when every gesture is kept. At other times only those on a control or a box that scrolls are. */
export function guardGestures(scope: Scope, root: ShadowRoot, isBusy = (): boolean => false): void {
  const { window } = scope;
  /** Whether the gesture that began last is hidden from the page. */
  let isKept = false;
  /** A click that is on its way to us. */
  let pendingClick: Event | undefined;

  const targetOf = (event: Event): Element => event.composedPath()[0] as Element;
  const isOwn = (event: Event): boolean => root.contains(targetOf(event));
  const pathInside = (event: Event): Element[] => {
    const path = event.composedPath();
    return path.slice(0, Math.max(0, path.indexOf(root))) as Element[];
  };
  const scrollingBox = (event: Event): Element | undefined =>
    pathInside(event).find(
      (box) =>
        box.scrollHeight > box.clientHeight + 1 && /auto|scroll/.test(window.getComputedStyle(box).overflowY),
    );

  function hide<Name extends keyof WindowEventMap>(
    names: Name[],
    when: (event: WindowEventMap[Name]) => unknown,
    target: EventTarget = root,
  ): void {
    const listener = (event: Event): unknown =>
      when(event as WindowEventMap[Name]) && event.stopPropagation();
    for (const name of names)
      scope.listen(target, name, listener, { capture: target === window, passive: true });
  }

  function keeps(event: PointerEvent): boolean {
    if (isBusy() || pathInside(event).some(isControl)) return true;
    // A slider or the like in the page's form follows the finger itself.
    const scrolls =
      event.pointerType !== 'mouse' && window.getComputedStyle(targetOf(event)).touchAction !== 'none';
    return scrolls && !!scrollingBox(event);
  }

  scope.listen(window, 'pointerdown', () => (isKept = false), true);
  scope.listen(root, 'pointerdown', (event) => (isKept = keeps(event)), true);
  // A framework needs the presses on the page's own slotted controls, and listens for them on an ancestor too.
  hide(['pointerdown', 'mousedown'], (event) => isKept && isOwn(event));
  hide(['touchstart', 'touchend'], () => isKept);
  // From the window down, since some libraries listen while capturing and so have seen the press.
  hide(['pointermove'], (event) => isKept && event.buttons, window);
  hide(['touchmove'], () => isKept, window);
  // Those follow a mouse on the window itself.
  scope.listen(
    window,
    'mousemove',
    (event) => isKept && event.buttons && event.stopImmediatePropagation(),
    true,
  );

  hide(['wheel'], (event) => {
    if (isBusy()) return true;
    const box = scrollingBox(event);
    return (
      box && (event.deltaY < 0 ? box.scrollTop > 0 : box.scrollTop + box.clientHeight + 1 < box.scrollHeight)
    );
  });

  hide(['keydown'], (event) => {
    const target = targetOf(event);
    if (!isOwn(event) || /^(Escape|Tab)$/.test(event.key)) return false;
    return isField(target) || (isActivationKey(event) && isControl(target));
  });

  // After a swipe some carousels swallow the next click, unless they saw the press that led to it.
  scope.listen(
    window,
    'click',
    (event) => {
      // Any later click clears this, so a game and the campaign round it do not both repeat one.
      pendingClick = isKept && event.isTrusted && pathInside(event).some(isControl) ? event : undefined;
      if (!pendingClick) return;
      const target = targetOf(event);
      window.setTimeout(() => {
        if (pendingClick === event && event.defaultPrevented)
          target.dispatchEvent(new MouseEvent('click', event));
      });
    },
    true,
  );
  scope.listen(root, 'click', () => (pendingClick = undefined), true);
}
