/** The listeners and observers that an element has added to its page, so that one call removes them all. */
export interface Scope {
  /** The window that the element is in now, which a page builder may have changed. */
  readonly window: Window & typeof globalThis;
  listen<Name extends keyof EventMap>(
    target: EventTarget,
    name: Name,
    listener: (event: EventMap[Name]) => void,
    options?: boolean | AddEventListenerOptions,
  ): void;
  onClose(cleanUp: () => void): void;
  close(): void;
}

type EventMap = WindowEventMap &
  DocumentEventMap &
  Record<'command' | 'contextrestored' | 'loadingdone' | `arcade-elements:${string}`, Event>;

export function createScope(element: Element): Scope {
  const cleanUps: (() => void)[] = [];
  return {
    window: element.ownerDocument.defaultView ?? window,
    listen(target, name, listener, options = false): void {
      target.addEventListener(name, listener as EventListener, options);
      cleanUps.push(() => target.removeEventListener(name, listener as EventListener, options));
    },
    onClose: (cleanUp) => cleanUps.push(cleanUp),
    close: () => cleanUps.splice(0).forEach((cleanUp) => cleanUp()),
  };
}

/** Runs something that a browser may lack, refuse or throw on, where the game goes on without it. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    const result = action();
    (result as Partial<Promise<unknown>> | undefined)?.catch?.(() => undefined);
    return result;
  } catch {
    return undefined;
  }
}
