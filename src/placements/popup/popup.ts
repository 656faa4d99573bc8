import { elementWithSettings } from '../../element/base/element-class.js';
import type { CSSResultGroup } from 'lit';
import type { EventMapOf } from '../../campaign/events.js';
import type { SettingParser } from '../../element/base/context.js';
import { createPopupController } from './controller.js';
import type { PopupEvents } from './events.js';
import { parsePopupSetting } from './parse.js';
import { popupSettings } from './settings.js';
import { popupStyles } from './styles.js';

/** Shows a game or a campaign in a modal dialog, and fetches it only then. */
export class GamePopup extends elementWithSettings<typeof popupSettings, EventMapOf<PopupEvents>>(
  popupSettings,
) {
  static override styles: CSSResultGroup = popupStyles;
  protected static parseSetting: SettingParser = parsePopupSetting;

  readonly #controller = createPopupController(this);

  /** Whether the dialog is open. */
  get isOpen(): boolean {
    return this.#controller.isOpen();
  }

  /** Opens it, whatever `every-days` says. While it is open, this does nothing. */
  open(): void {
    this.#controller.open('script');
  }

  /** Closes it, pauses the run and gives focus back. What was won is there at the next opening. */
  close(): void {
    this.#controller.close();
  }
}
