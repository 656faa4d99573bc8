/** Watches for the moments at which a pop-up may open by itself. */
import type { Scope } from '../../browser/scope.js';
import type { Values } from '../../core/settings.js';
import { isVisitorBusy } from './busy.js';
import type { popupSettings, Trigger } from './settings.js';

const BUSY_WAIT_MS = 2000;
/** Some sites scroll a box in place of the page. It counts when it has this share of the window each way. */
const MAIN_BOX_SHARE = 0.6;

export interface TriggerHost {
  settings: Values<typeof popupSettings>;
  isDue(): boolean;
  /** Fetches the content's scripts, and tells whether they came. */
  preload(): Promise<boolean>;
  open(trigger: Trigger): void;
}

export function watchTriggers(scope: Scope, host: TriggerHost): void {
  const { window } = scope;
  const { document } = window;
  const { settings } = host;
  let delayTimer: number | undefined;
  let busyTimer: number | undefined;
  let isWaiting = false;
  let isClosed = false;

  const isWanted = (trigger: Trigger): boolean =>
    !isClosed && settings.openOn.includes(trigger) && host.isDue();

  async function request(trigger: Trigger): Promise<void> {
    if (isWaiting || !isWanted(trigger)) return;
    isWaiting = true;
    const wasBusy = isVisitorBusy(document);
    // Nobody asked for it, so it never opens on a spinner or an error. After a failure it stays shut on this page.
    if (!wasBusy && !(await host.preload())) return;
    isWaiting = false;
    if (!isWanted(trigger)) return;
    if (!wasBusy && !isVisitorBusy(document)) return host.open(trigger);
    // The moment of leaving does not last.
    if (trigger === 'exit') return;
    isWaiting = true;
    busyTimer = window.setTimeout(() => {
      isWaiting = false;
      void request(trigger);
    }, BUSY_WAIT_MS);
  }

  function startDelay(): void {
    window.clearTimeout(delayTimer);
    if (!document.hidden && settings.openOn.includes('delay'))
      delayTimer = window.setTimeout(() => request('delay'), settings.delaySeconds * 1000);
  }

  function onScroll({ target }: Event): void {
    if (!settings.openOn.includes('scroll')) return;
    const box = (target === document ? document.scrollingElement : target) as Element;
    const { scrollTop, scrollHeight, clientHeight, clientWidth } = box;
    const isMain =
      Math.min(clientHeight / window.innerHeight, clientWidth / window.innerWidth) > MAIN_BOX_SHARE;
    // A zoomed page stops a fraction of a pixel short of its end.
    const isFarEnough = scrollTop + 1 >= ((scrollHeight - clientHeight) * settings.scrollPercent) / 100;
    if (isMain && scrollTop > 0 && isFarEnough) void request('scroll');
  }

  startDelay();
  scope.listen(document, 'visibilitychange', startDelay);
  scope.listen(document, 'scroll', onScroll, true);
  scope.listen(document, 'mouseout', ({ relatedTarget, clientY, buttons }) => {
    if (!relatedTarget && !buttons && clientY <= 0) void request('exit');
  });
  scope.onClose(() => {
    isClosed = true;
    window.clearTimeout(delayTimer);
    window.clearTimeout(busyTimer);
  });
}
