import { LitElement, type CSSResultGroup } from 'lit';
import { elementWithSettings } from '../../element/base/element-class.js';
import type { CampaignEvents, EventMapOf } from '../events.js';
import { campaignSettings } from '../settings.js';
import { createCampaignController } from './campaign-controller.js';
import { campaignStyles, plainStyles, sharedStyles } from './styles/index.js';

/** Adds a lead form, rewards, a ranking and analytics around any game. */
export class GameCampaign extends elementWithSettings<typeof campaignSettings, EventMapOf<CampaignEvents>>(
  campaignSettings,
) {
  static override styles: CSSResultGroup = [sharedStyles, campaignStyles, plainStyles];
  static override shadowRootOptions: ShadowRootInit = {
    ...LitElement.shadowRootOptions,
    slotAssignment: 'manual',
  };

  /** Takes the place of the window's `fetch` for the requests to `endpoint` and to the form's `action`. A kiosk sets it. */
  declare fetch: ((url: string | URL, init: RequestInit) => Promise<Response>) | undefined;

  readonly #controller = createCampaignController(this);

  /** Opens the gate, for a third party's form that sends its own fields. */
  acceptLead(): void {
    this.#controller.flow.lead.accept();
  }

  /**
   * Goes on with a new visitor, as on a shared device. It stops the run, empties the form, removes `player-token` and
   * forgets the player's id, nickname, scores and rewards. Results and forms that wait for the server are still sent.
   */
  reset(): void {
    this.#controller.forgetPerson();
    // That was a member's record. The guest's may hold an earlier visitor.
    if (!this.playerToken) return;
    this.removeAttribute('player-token');
    this.playerToken = '';
    this.reset();
  }

  protected override render(): unknown {
    return this.#controller.render();
  }
}
