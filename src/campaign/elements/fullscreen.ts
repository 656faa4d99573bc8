/** A game in full screen hides all else on the page, so it steps out for a step, and goes back in for the next run. */
import { toggleFullscreen } from '../../browser/device.js';
import { attempt } from '../../browser/scope.js';

/** Returns a function to call after each render, and when full screen changes. */
export function fullscreenKeeper(campaign: Element): (cover: HTMLElement, isGameStep: boolean) => void {
  let interrupted: [element: Element, wasPortrait: boolean] | undefined;
  let isLeaving = false;

  return (cover, isGameStep) => {
    const element = campaign.querySelector(':fullscreen');
    // During a run the cover holds only labels, which the top layer shows over the game.
    const showsLabels = !!element && isGameStep;
    cover.popover = showsLabels ? 'manual' : null;
    if (showsLabels) attempt(() => cover.showPopover());

    if (isGameStep) {
      if (interrupted && !element && navigator.userActivation?.isActive) toggleFullscreen(...interrupted);
      interrupted = undefined;
    } else if (element && !isLeaving) {
      isLeaving = true;
      interrupted = [element, innerHeight > innerWidth];
      attempt(async () => {
        await campaign.ownerDocument.exitFullscreen().finally(() => (isLeaving = false));
        cover.querySelector<HTMLElement>('.panel')?.focus();
      });
    }
  };
}
