import type { CSSResultGroup } from 'lit';
import type { EventMapOf } from '../../campaign/events.js';
import { elementWithSettings } from '../../element/base/element-class.js';
import { createKioskController } from './controller.js';
import type { KioskEvents } from './events.js';
import { leadsCsv } from './leads/csv.js';
import { qrStyles } from './qr.js';
import { kioskSettings } from './settings.js';
import { kioskStyles } from './styles.js';

/** Wraps a campaign on a shared tablet, where each visitor is a new player. */
export class GameKiosk extends elementWithSettings<typeof kioskSettings, EventMapOf<KioskEvents>>(
  kioskSettings,
) {
  static override styles: CSSResultGroup = [qrStyles, kioskStyles];

  readonly #controller = createKioskController(this);

  /** How many leads are on the device and still to be sent. */
  get waitingLeads(): number {
    return this.#controller.queue.leads().length - this.refusedLeads;
  }

  /** How many leads were refused after their visitor had left. They stay on the device until staff delete them. */
  get refusedLeads(): number {
    return this.#controller.queue.leads().filter(({ refused }) => refused).length;
  }

  /** Forgets the visitor, as Done does. Leads that wait are kept. */
  reset(): void {
    this.#controller.reset('page');
  }

  /** The waiting and the refused leads, as the text of a CSV file. */
  exportLeads(): string {
    return leadsCsv(this.#controller.queue.leads());
  }

  protected override render(): unknown {
    return this.#controller.render();
  }
}
