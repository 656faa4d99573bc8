/** Follows what the page does around a game: its box, visibility and other games. */
import type { Scope } from '../browser/scope.js';
import { watchInView, watchMedia, watchOtherGames, watchSize } from '../browser/observers.js';
import type { Shell } from './shell.js';
import type { Show } from './show.js';
import { applyPageStyle } from './theme.js';

export function watchPage(scope: Scope, shell: Shell, show: Show): void {
  const { element, session } = shell;
  const find = (selector: string): HTMLElement => element.shadowRoot!.querySelector(selector)!;

  const followMedia = (): void => {
    shell.extras.hasTouch = hasTouch();
    show.reducedMotion = prefersStillness();
    show.rebuild();
  };
  const hasTouch = watchMedia(scope, '(pointer: coarse)', followMedia);
  const prefersStillness = watchMedia(scope, '(prefers-reduced-motion: reduce)', followMedia);
  followMedia();

  // The probe has a transition, so a new `--game-accent` announces itself however it was set.
  const followStyle = (): void => applyPageStyle(element, find('.sizer'), find('.probe'));
  scope.listen(find('.probe'), 'transitionend', followStyle);
  scope.listen(scope.window, 'load', followStyle);
  followStyle();
  watchSize(scope, [find('.frame'), find('.board')], () => {
    followStyle();
    shell.resized();
  });

  // A browser short of GPU memory may empty every canvas, the backdrop and the sprites too.
  scope.listen(find('.layers'), 'contextrestored', () => show.rebuild(), true);

  // For misspelt attributes, which `observedAttributes` cannot name, and for slotted screens.
  const observer = new scope.window.MutationObserver((changes) => {
    if (changes.some(({ target, attributeName }) => target === element || attributeName === 'slot'))
      shell.attributesChanged();
  });
  observer.observe(element, { attributes: true, childList: true, subtree: true });
  scope.onClose(() => observer.disconnect());

  watchOtherGames(scope, element, () => session.pause());
  watchInView(scope, element, (inView) => {
    if (inView === show.inView) return;
    show.inView = inView;
    if (!inView) session.pause();
    // Only the 3D link cares, and it looks at every frame. A new view would paint all the art again.
    shell.refresh();
  });
  scope.listen(element.ownerDocument, 'visibilitychange', () => {
    session.pause();
    // No frame will come to fade the sound.
    show.audio.sleep();
  });

  // A refused or interrupted audio context is tried again at each gesture. A touch counts only as it lifts.
  for (const name of ['pointerup', 'touchend', 'keydown'] as const) {
    scope.listen(scope.window, name, () => session.state === 'playing' && show.audio.unlock(), true);
  }
}
