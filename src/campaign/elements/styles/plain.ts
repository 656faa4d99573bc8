import { css } from 'lit';

/** The steps of a plain game. The form, rewards and ranking are in other trees, which only variables reach. */
export const plainStyles = css`
  [data-look='plain'] {
    --_heavy: 400;
    --_bold: 600;
    --_align: start;
    --_line-width: 1px;
    --_relief: none;
    --_unfilled: none;
    --_focus: 2px solid var(--_panel-text);
    --_field: var(--_panel);
    --_field-text: var(--_panel-text);
    --_check-appearance: none;
    --_check-border: 1px solid var(--_muted);
    --_check-margin: 0 6px;
    --_tick: '';
    --_row-rule: 1px solid var(--_line);
    --_row-gap: 0;
    --_row-radius: 0px;
    --_medal-text: var(--_highlight);
    background-image: none;
    font-weight: 400;
    text-align: start;
    -webkit-tap-highlight-color: transparent;
  }
  [data-look='plain'] .panel {
    gap: 14px;
    width: min(100%, 340px);
    padding: 20px;
    overflow: clip;
    flex: none;
    border: 1.5px solid;
    border-radius: var(--_radius);
    box-shadow: none;
    animation-name: fade;
  }
  /* A title or a result is a band across the top of the sheet. */
  [data-look='plain'] h2 {
    margin: -20px -20px 0;
    padding: 18px 20px 14px;
    border: 0;
    border-bottom: var(--_row-rule);
    border-radius: 0;
    font-size: 26px;
    font-weight: 400;
    rotate: none;
  }
  [data-look='plain'] .result,
  [data-look='plain'] .practice {
    background: var(--_panel-text);
    color: var(--_wash);
  }
  [data-look='plain'] .result b {
    font-size: 56px;
  }
  [data-look='plain'] small:not(:lang(ar)) {
    letter-spacing: 0.12em;
  }
  [data-look='plain'] .main {
    box-shadow: none;
    translate: none;
  }
  [data-look='plain'] .minor {
    border: 1px solid;
    background: none;
    font-weight: 400;
  }
`;
