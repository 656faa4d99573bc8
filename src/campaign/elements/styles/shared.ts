import { css } from 'lit';

/** The cover carries the game's theme in `--_` variables, which reach the slotted elements too. */
export const sharedStyles = css`
  :host {
    display: block;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
    margin: 0;
  }
  h2,
  h3,
  p,
  span,
  button,
  .name {
    unicode-bidi: plaintext;
    overflow-wrap: anywhere;
  }
  b {
    font-weight: var(--_heavy, 900);
    font-variant-numeric: tabular-nums;
  }
  button,
  input {
    min-width: 44px;
    min-height: 44px;
    padding: 0 14px;
    border: 0;
    border-radius: calc(var(--_radius, 20px) * 0.6);
    font: inherit;
  }
  button {
    background: var(--_panel-text, #211c2b);
    color: var(--_panel, #fff);
    font-weight: var(--_bold, 800);
    cursor: pointer;
  }
  :is(button, input, a):focus-visible {
    outline: var(--_focus, 3px solid var(--_panel-text, #211c2b));
    outline-offset: 2px;
  }
  [tabindex='-1'] {
    outline: none;
  }
  ::selection {
    background: var(--_field-text, revert);
    color: var(--_field, revert);
  }
  ::placeholder {
    color: var(--_muted, revert);
  }
  .row {
    display: flex;
    gap: 6px;
  }
  .unseen,
  p:empty {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
