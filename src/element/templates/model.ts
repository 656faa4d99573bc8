import type { CSSResultGroup, TemplateResult } from 'lit';
import type { World } from '../../core/game.js';
import type { Table, Values } from '../../core/settings.js';
import type { Game, Gauge } from '../../games/game.js';
import type { Configuration } from '../configuration.js';
import type { Language } from '../base/language.js';
import type { Session } from '../session.js';
import type { Presentation } from '../presentation.js';
import type { Timeline } from '../timeline.js';

export interface PadKind {
  name: string;
  styles: CSSResultGroup;
  render(model: Model): TemplateResult;
}

export interface GaugeKind {
  styles: CSSResultGroup;
  /** Returns nothing for a gauge of another kind, which is then shown as a figure. */
  render(gauge: Gauge, model: Model): TemplateResult | undefined;
}

/** What only some games show. Each game's element names its own, so that its script holds no others. */
export interface HudOptions {
  pad?: PadKind;
  gauge?: GaugeKind;
}

/**
 * What the templates read. They set text through `textContent`, since a browser's translator
 * replaces the text nodes that Lit would otherwise update.
 */
export interface Model {
  game: Game & HudOptions;
  element: HTMLElement;
  world: World<Values<Table>>;
  look: Configuration['values'];
  session: Session;
  timeline: Timeline;
  language: Language;
  gauges: Gauge[];
  /** Absent until the element is on a page. */
  presentation: Presentation | undefined;
  /** The game is hidden until its skin or language file is there. */
  isWaiting: boolean;
}
