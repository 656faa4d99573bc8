/** The coach's hand and its trail over the board, and the keys. A screen reader has the board's description instead. */
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { handPicture } from './icons.js';
import type { Model } from './model.js';

export function coach({ game, world, look, session, language, presentation }: Model): unknown {
  const lesson = session.isLive && look.coach && presentation?.coach.lesson;
  if (!lesson) return nothing;
  const { path, round } = lesson;
  const { width, height } = game.field(world);
  // With reduced motion the hand stays at the end of the trail.
  const { x, y } = presentation.reducedMotion ? path.at(-1)! : lesson.hand;
  return html`<div class="coach" part="coach" aria-hidden="true">
    <svg viewBox="0 0 ${width} ${height}">
      <path d="M${path.map((point) => `${point.x} ${point.y}`).join(' ')}h0" />
    </svg>
    <p class="replay ${game.startScreenAlign ?? ''}" part="keys" .textContent=${language.text('keys')}></p>
    ${keyed(round, html`<span .style=${`left:${(100 * x) / width}%;top:${(100 * y) / height}%`}>${handPicture}</span>`)}
  </div>`;
}
