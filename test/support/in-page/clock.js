/**
 * Replaces requestAnimationFrame with a clock that moves only by hand. The games take all their time from it.
 * This function is also sent to pages as text, so it uses nothing from outside itself.
 */
export function installClock() {
  const { requestAnimationFrame, cancelAnimationFrame } = window;
  const callbacks = new Map();
  let lastId = 0;
  let now = 1000;
  window.requestAnimationFrame = (callback) => {
    callbacks.set(++lastId, callback);
    return lastId;
  };
  window.cancelAnimationFrame = (id) => void callbacks.delete(id);

  const realFrame = () => new Promise((resolve) => requestAnimationFrame.call(window, resolve));
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });

  /** Ample for the promises that a frame resolves, and the renders that follow them. */
  const MICROTASKS_TO_RENDER = 50;

  function runFrame(ms) {
    now += ms;
    for (const [id, callback] of [...callbacks]) {
      try {
        if (callbacks.delete(id)) callback(now);
      } catch (error) {
        reportError(error);
      }
    }
  }

  const clock = {
    isInUnpaintedFrame: false,
    /** How many frames have been asked for and not yet given. */
    pending: () => callbacks.size,
    /** Lets the browser lay out and tell its resize and intersection observers. No game time passes. */
    settle: () => realFrame().then(realFrame),
    /** One frame, `ms` after the last. A long one is a stall. */
    async frame(ms = 1000 / 60) {
      runFrame(ms);
      await nextTask();
    },
    /**
     * A frame that stays in the current task. The game runs, draws and renders as usual, but the browser paints
     * a canvas only at the end of a task, and that is most of a frame's cost in software.
     */
    async unpaintedFrame(ms = 1000 / 60) {
      clock.isInUnpaintedFrame = true;
      runFrame(ms);
      clock.isInUnpaintedFrame = false;
      for (let turn = 0; turn < MICROTASKS_TO_RENDER; turn++) await undefined;
      // A game that asks for no frame may be waiting for a task, such as an observer's.
      if (!callbacks.size) await nextTask();
    },
    /** Ends the task after unpainted frames, which lets the browser paint. */
    endTask: nextTask,
    /** Many frames, of which the last is painted. */
    async advance(ms, hz = 60) {
      for (let frames = Math.round((ms * hz) / 1000); frames > 0; frames--)
        await (frames > 1 ? clock.unpaintedFrame : clock.frame)(1000 / hz);
    },
    /** Puts the real clock back, and hands it the frames that still wait. */
    uninstall() {
      Object.assign(window, { requestAnimationFrame, cancelAnimationFrame });
      for (const callback of callbacks.values()) window.requestAnimationFrame(callback);
      callbacks.clear();
    },
  };
  // Under a symbol, so that tests which look for new globals do not see it.
  window[Symbol.for('clock')] = clock;
  return clock;
}
