import { css } from 'lit';

export const rewardStyles = css`
  .ticket {
    display: grid;
    gap: 6px;
    padding: 10px;
    border: var(--_line-width, 2px) dashed color-mix(in srgb, var(--_accent) 70%, var(--_panel-text));
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_wash, color-mix(in srgb, var(--_accent) 14%, transparent));
  }
  .plain {
    border-color: var(--_line, #8888);
    background: none;
  }
  .name {
    font-size: 19px;
    font-weight: var(--_heavy, 900);
  }
  code {
    flex: 1;
    display: grid;
    place-items: center;
    padding: 2px 6px;
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_panel);
    font:
      700 18px ui-monospace,
      monospace;
    direction: ltr;
    overflow-wrap: anywhere;
    -webkit-user-select: all;
    user-select: all;
  }
  small {
    font-size: 12px;
    font-weight: 400;
  }
  a {
    margin: -4px 0 -8px;
    color: inherit;
    font-weight: var(--_bold, 800);
    line-height: 44px;
  }
`;

export const hiddenStyles = css`
  :host {
    display: none;
  }
`;
