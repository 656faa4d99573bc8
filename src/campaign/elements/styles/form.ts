import { css } from 'lit';

/** A default look for the page's own form. In a layer and with no specificity, so that any rule of the page wins. */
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
      font-weight: 600;
    }
    :where(game-campaign > form[slot='lead'] label:not([hidden]):has([type='checkbox'], [type='radio'])) {
      display: block;
      font-weight: 400;
    }
    :where(game-campaign > form[slot='lead'] :is([type='checkbox'], [type='radio'])) {
      width: 24px;
      height: 24px;
      margin: 0 4px;
      vertical-align: middle;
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
      border: 2px solid #767676;
      border-radius: calc(var(--_radius, 20px) * 0.6);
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
      font-weight: 800;
      box-shadow:
        inset 0 2px 0 #fff7,
        0 4px 0 color-mix(in srgb, var(--_accent, #ffcb2e) 62%, #000);
      cursor: pointer;
    }
  }
`;
