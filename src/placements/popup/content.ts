/** What the page has put in a pop-up: in a `<template>` until it first opens, or as plain children. */
import type { GameElement } from '../../element/game-element.js';
import { GAME_TAGS } from '../loader/kit.js';

export const GAMES = GAME_TAGS.join();
export const GAMES_AND_CAMPAIGNS = `${GAMES},game-campaign`;

export const isPlayingGame = (element: Element): boolean =>
  GAME_TAGS.includes(element.localName) && (element as GameElement).state === 'playing';

export interface Content {
  /** Holds the content, whether or not it is on the page yet. */
  parent(): ParentNode;
  /** Puts a copy of the template on the page, once. */
  copyTemplate(): void;
  /** Those that are on the page and defined. */
  games(): GameElement[];
  /** Passes `storage="none"` on, and takes it back where it came from here. */
  passOnStorage(): void;
}

export function createContent(popup: Element, settings: { storage: string }): Content {
  let isCopied = false;
  const changed = new Set<Element>();

  function parent(): ParentNode {
    const template = !isCopied && popup.querySelector<HTMLTemplateElement>(':scope > template');
    return template ? template.content : popup;
  }

  function passOnStorage(to: ParentNode = popup): void {
    if (settings.storage !== 'none') {
      for (const element of changed) element.removeAttribute('storage');
      return changed.clear();
    }
    for (const element of to.querySelectorAll(`:is(${GAMES_AND_CAMPAIGNS}):not([storage=none])`)) {
      element.setAttribute('storage', 'none');
      changed.add(element);
    }
  }

  return {
    parent,
    passOnStorage,
    copyTemplate(): void {
      if (parent() === popup) return;
      // A clone is not upgraded until it is on the page, so it has read no storage yet.
      const copy = parent().cloneNode(true) as DocumentFragment;
      passOnStorage(copy);
      isCopied = true;
      popup.append(copy);
    },
    games: () => [...popup.querySelectorAll<GameElement>(`:is(${GAMES}):defined`)],
  };
}
