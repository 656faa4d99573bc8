/** Watches the page around a game: its box, visibility and other games. */
import type { Scope } from '../browser/scope.js';
import { watchInView, watchMedia, watchOtherGames, watchSize } from '../browser/observers.js';
import { fitScreen } from './fit-screen.js';
import type { Session } from './session.js';
import type { Presentation } from './presentation.js';
import { applyPageStyle } from './theme.js';

export interface PageHost {
  element: HTMLElement;
  root: ShadowRoot;
  session: Session;
  presentation: Presentation;
  onTouchChange(hasTouch: boolean): void;
  onResize(): void;
  /** An attribute, a child or a child's slot changed. */
  onAttributeChange(): void;
}

export function watchPage(scope: Scope, host: PageHost): void {
  const { element, root, session, presentation } = host;
  const find = (selector: string): HTMLElement => root.querySelector(selector)!;

  const onMediaChange = (): void => {
    host.onTouchChange(hasTouch());
    presentation.reducedMotion = prefersReducedMotion();
    presentation.rebuild();
  };
  const hasTouch = watchMedia(scope, '(pointer: coarse)', onMediaChange);
  const prefersReducedMotion = watchMedia(scope, '(prefers-reduced-motion: reduce)', onMediaChange);
  onMediaChange();

  // The probes have transitions, so a variable's new value fires an event however it was set.
  const updateStyle = (): void => {
    applyPageStyle(element, find('.sizer'), find('.probe'));
    presentation.updatePalette();
  };
  scope.listen(find('.probe'), 'transitionend', updateStyle);
  scope.listen(scope.window, 'load', updateStyle);
  updateStyle();
  watchSize(scope, [find('.frame'), find('.board')], () => {
    updateStyle();
    fitScreen(root);
    host.onResize();
  });
  scope.listen(element.ownerDocument.fonts, 'loadingdone', () => fitScreen(root));

  // A browser short of GPU memory may empty every canvas, the backdrop and the sprites too.
  scope.listen(find('.layers'), 'contextrestored', () => presentation.rebuild(), true);

  // For misspelt attributes, which `observedAttributes` cannot name, and for slotted screens.
  const observer = new scope.window.MutationObserver((changes) => {
    if (changes.some(({ target, attributeName }) => target === element || attributeName === 'slot'))
      host.onAttributeChange();
  });
  observer.observe(element, { attributes: true, childList: true, subtree: true });
  scope.onClose(() => observer.disconnect());

  watchOtherGames(scope, element, () => session.pause());
  watchInView(scope, element, (inView) => {
    if (inView === presentation.inView) return;
    presentation.inView = inView;
    if (!inView) session.pause();
    // Only the 3D renderer needs to know, and it checks at every frame, so the view is not rebuilt.
    if (presentation.isInViewRead) presentation.viewHost.redraw();
  });
  scope.listen(element.ownerDocument, 'visibilitychange', () => {
    session.pause();
    // No frame will come to fade the sound.
    presentation.audio.suspend();
  });

  // A refused or interrupted audio context is tried again at each gesture. A touch counts only as it lifts.
  for (const name of ['pointerup', 'touchend', 'keydown'] as const) {
    scope.listen(scope.window, name, () => session.state === 'playing' && presentation.audio.unlock(), true);
  }
}
