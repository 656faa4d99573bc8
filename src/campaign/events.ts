/** The events of the three campaign elements. */
import type { Lead } from '../protocol/messages.js';

/** A name that occurs several times in the form, as with checkboxes, has a list. */
type Fields = Lead;

/** What each event of `<game-campaign>` has in `detail`. */
export interface CampaignEvents {
  /** The lead form was submitted, valid. `event.waitUntil(promise)` holds the step, and a rejection fails it. */
  LeadSubmitted: { fields: Fields };
  /** Something was wrong, and the page went on. */
  GameWarning: { message: string; attribute?: string };
}

/** What each event of `<game-reward>` has in `detail`. */
export interface RewardEvents {
  /** The reward came into view, after a reload too. `code` is null where it has none. */
  RewardShown: { reward: string; code: string | null };
  /** Something was wrong, and the page went on. */
  GameWarning: { message: string; attribute?: string };
}

/** What each event of `<game-leaderboard>` has in `detail`. */
export interface LeaderboardEvents {
  /** Something was wrong, and the page went on. */
  GameWarning: { message: string; attribute?: string };
}

export type LeadSubmittedEvent = CustomEvent<CampaignEvents['LeadSubmitted']> & {
  waitUntil(promise: PromiseLike<unknown>): void;
};

export type EventMapOf<Details> = {
  [Name in keyof Details]: Name extends 'LeadSubmitted' ? LeadSubmittedEvent : CustomEvent<Details[Name]>;
};

export const fireEvent = (target: EventTarget, name: string, detail: object, extras?: object): boolean =>
  target.dispatchEvent(
    Object.assign(new CustomEvent(name, { detail, bubbles: true, composed: true }), extras),
  );
