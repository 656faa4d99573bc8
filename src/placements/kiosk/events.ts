/** What each event of `<game-kiosk>` has in `detail`. */
export interface KioskEvents {
  /** A visitor was forgotten: for want of a touch, by Done, or by the page's `reset()` or unloading. */
  KioskReset: { reason: 'idle' | 'done' | 'page' };
  /** Something was wrong, and the page went on. */
  GameWarning: { message: string; attribute?: string };
}
