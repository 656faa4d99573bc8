import { css } from 'lit';

/** The box, the board in it, and the theme's variables. All in px, so that a page's root font changes nothing. */
export const layoutStyles = css`
  :host {
    display: block;
    position: relative;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
    min-height: 0;
    max-height: 100%;
    /* Holds the game in its box, even where a reset takes the rest of this rule away. */
    contain: paint !important;
    /* The default of a skin or of the plain look comes from defaultsSheet(). */
    border-radius: var(--game-radius, var(--_default-radius, 20px));
  }
  :host([hidden]) {
    display: none;
  }
  :host(:fullscreen) {
    border-radius: 0;
  }

  /* Gives the game its own shape where the page gives it no height. Nothing else takes part in layout. */
  .sizer {
    --_ink: var(--game-ink, var(--_own-ink));
    --_panel: var(--game-panel, var(--_panel-fill, #fffdf8));
    --_on-panel: var(--game-panel-text, var(--_panel-text, var(--_ink)));
    --_radius: var(--game-radius, 20px);
    --_hud: 56px;
    --_gap: 8px;
    --_pad: 0px;
    --_beside: 0px;
    --_board-shift: 0px;
    --_bars: calc(var(--_hud) + var(--_pad) + var(--_gap));
    position: var(--_position);
    overflow: clip;
    border-radius: var(--_radius);
    writing-mode: horizontal-tb;
    color: var(--_own-accent);
    aspect-ratio: var(--_shape);
    margin: 0 var(--_gap);
    padding-bottom: var(--_bars);
    min-height: min(360px - var(--_bars), 100svh - var(--_bars));
    max-height: calc(100svh - var(--_bars));
    width: calc(100% - 2 * var(--_gap));
  }
  /* The game's own tone would clash with a brand's backdrop. */
  .branded {
    --_ink: var(--game-ink, #211c2b);
  }
  .ui-none {
    --_hud: 0px;
    --_gap: 0px;
    min-height: 0;
  }

  .frame,
  .layers,
  .layers > canvas,
  .coach,
  .coach > svg,
  .screen {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .frame {
    /* Not laid out until the page's style has been read, which would only outdate that layout. */
    display: var(--_display, none);
    container-type: size;
    isolation: isolate;
    color: var(--game-hud-text, var(--_hud-text, #fff));
    font-family: var(--game-font, var(--_font));
    font-size: 16px;
    font-style: normal;
    font-weight: 600;
    line-height: 1.25;
    font-variant: normal;
    letter-spacing: normal;
    word-spacing: normal;
    word-break: normal;
    text-align: center;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    -webkit-tap-highlight-color: transparent;
  }
  .frame * {
    box-sizing: border-box;
    margin: 0;
  }
  /* Unlike a hidden game, it can take focus if a script starts it. */
  .waiting {
    opacity: 0;
    pointer-events: none;
  }
  .live {
    touch-action: none;
  }
  .column,
  .stack {
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .layers {
    pointer-events: none;
  }
  /* Back to front: the backdrop, what a page paints on the board and HUD parts, the pieces, then all the rest. */
  .layers > :first-child {
    z-index: -1;
  }
  .layers > canvas + canvas,
  .column::after,
  .pad,
  .banner,
  .replay,
  .screen {
    z-index: 1;
  }

  .column,
  .screen {
    /* The width of the board with its margins, at the largest that fits. */
    --_span: min(100cqw - 2 * var(--_gap) - var(--_beside), (100cqh - var(--_bars)) * var(--_shape));
  }
  .column {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    height: 100%;
    padding-bottom: var(--_gap);
  }
  .frame .board {
    position: relative;
    flex: none;
    width: calc(var(--_span) * var(--_board-width));
    height: calc(var(--_span) * var(--_board-height));
    margin: calc(var(--_span) * var(--_board-top)) var(--_board-shift)
      calc(var(--_span) * var(--_board-bottom)) 0;
    outline: none;
  }
  /* The focus ring goes round the whole game, where it does not cross the pieces. */
  .column:has(.board:focus-visible)::after {
    content: '';
    position: absolute;
    inset: 1px;
    border: 2px solid var(--_on-ink);
    border-radius: var(--_radius);
    outline: 1px solid var(--_ink);
    pointer-events: none;
  }
  .board i {
    position: absolute;
    left: 0;
    top: 0;
  }
  .board i:nth-child(2) {
    left: 100%;
  }
  .board i:nth-child(3) {
    top: 100%;
  }

  .visually-hidden,
  .probe {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .probe {
    color: var(--game-accent);
    font-family: initial;
    transition: color 1ms;
  }

  button {
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  .icon,
  .gesture,
  .coach > svg {
    flex: none;
    fill: none;
    stroke: currentColor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .icon {
    width: 24px;
    height: 24px;
    stroke-width: 2.2;
  }
  small {
    display: block;
    font-size: 11px;
    font-weight: 700;
    text-transform: uppercase;
  }
  small:not(:lang(ar), :lang(hi)) {
    letter-spacing: 0.06em;
  }
  b {
    font-weight: 900;
    font-variant-numeric: tabular-nums;
  }
  /* Arabic on a left-to-right page, or English on a right-to-left one, keeps its punctuation in place. */
  h2,
  p,
  span {
    unicode-bidi: plaintext;
  }

  @media (prefers-reduced-motion: reduce) {
    .frame :not(.banner) {
      animation: none !important;
    }
  }
`;
