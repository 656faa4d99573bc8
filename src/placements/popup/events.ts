/** What each event of `<game-popup>` has in `detail`. */
export interface PopupEvents {
  /** It opened. `command` is a page's own button, and `script` is `open()`. */
  PopupOpened: { name: string; trigger: 'button' | 'delay' | 'scroll' | 'exit' | 'command' | 'script' };
  /** It closed, in whatever way. */
  PopupClosed: { name: string };
  /** Something was wrong, and the page went on. */
  GameWarning: { message: string; attribute?: string; url?: string };
}

export type OpenedBy = PopupEvents['PopupOpened']['trigger'];
