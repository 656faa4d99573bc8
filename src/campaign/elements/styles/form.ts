import { css } from 'lit';

/**
 * A default look for the page's own form. In a layer and with no specificity, so that any rule of the page wins.
 * What falls back to `revert-layer` is left to the browser in the playful look.
 */
export const formStyles = css`
  @layer arcade-elements {
    :where(game-campaign > form[slot='lead']:not([hidden])) {
      display: grid;
      gap: 10px;
      margin: 0;
    }
    :where(game-campaign > form[slot='lead'] label:not([hidden])) {
      display: grid;
      gap: 3px;
      font-size: 14px;
      font-weight: var(--_heavy, 600);
    }
    :where(game-campaign > form[slot='lead'] label:not([hidden]):has([type='checkbox'], [type='radio'])) {
      display: block;
      font-weight: 400;
    }
    :where(game-campaign > form[slot='lead'] :is([type='checkbox'], [type='radio'])) {
      width: 24px;
      height: 24px;
      margin: 0;
      margin-inline: var(--_check-margin, 4px);
      border: var(--_check-border, revert-layer);
      vertical-align: middle;
      accent-color: var(--_highlight, revert-layer);
      appearance: var(--_check-appearance, revert-layer);
    }
    :where(game-campaign > form[slot='lead'] [type='checkbox']) {
      border-radius: min(6px, var(--_radius));
    }
    :where(game-campaign > form[slot='lead'] [type='radio']) {
      border-radius: 50%;
    }
    :where(game-campaign > form[slot='lead'] input:checked)::before {
      content: var(--_tick);
      display: block;
      width: 6px;
      height: 12px;
      margin: 2px auto;
      border: solid var(--_highlight);
      border-width: 0 2px 2px 0;
      rotate: 45deg;
    }
    :where(game-campaign > form[slot='lead'] a) {
      color: var(--_highlight, revert-layer);
    }
    :where(game-campaign > form[slot='lead'] :focus-visible) {
      outline: var(--_focus, revert-layer);
    }
    :where(game-campaign > form[slot='lead'] [aria-invalid='true']) {
      outline: 3px solid var(--_danger, #d02030);
    }
    :where(game-campaign > form[slot='lead'] *)::selection {
      background: var(--_field-text, revert-layer);
      color: var(--_field, revert-layer);
    }
    :where(game-campaign > form[slot='lead'] *)::placeholder {
      color: var(--_muted, revert-layer);
    }
    /* Covers the browser's own blue or yellow. */
    :where(game-campaign > form[slot='lead'] :autofill) {
      box-shadow: inset 0 0 0 40px var(--_field);
      -webkit-text-fill-color: var(--_field-text);
    }
    :where(
      game-campaign
        > form[slot='lead']
        :is(input:not([type='checkbox'], [type='radio'], [type='image']), select, textarea, button)
    ) {
      box-sizing: border-box;
      width: 100%;
      min-height: 44px;
      padding: 0 12px;
      border: var(--_line-width, 2px) solid var(--_muted, #767676);
      border-radius: calc(var(--_radius, 20px) * 0.6);
      background-color: var(--_field, revert-layer);
      color: var(--_field-text, revert-layer);
      font: inherit;
      unicode-bidi: plaintext;
      /* iOS zooms in on a smaller field. */
      font-size: 16px;
    }
    :where(game-campaign > form[slot='lead'] :is(button, [type='submit'])) {
      min-height: 48px;
      margin-bottom: 4px;
      border: 0;
      border-radius: calc(var(--_radius, 20px) * 0.9);
      background: var(--_accent, #ffcb2e);
      color: var(--_accent-text, #000);
      font-size: 19px;
      font-weight: var(--_bold, 800);
      outline-offset: 2px;
      box-shadow: var(
        --_relief,
        inset 0 2px 0 #fff7,
        0 4px 0 color-mix(in srgb, var(--_accent, #ffcb2e) 62%, #000)
      );
      cursor: pointer;
    }
  }
`;
