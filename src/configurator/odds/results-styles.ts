import { css } from 'lit';

/** The warnings, and the card of each skill level. */
export const resultsStyles = css`
  .lasts {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 10px;
    padding-top: 6px;
    font-size: 0.94rem;
    overflow-wrap: anywhere;
  }

  .long-shots {
    display: grid;
    gap: 8px;
    margin-bottom: 14px;
    padding: 0;
    list-style: none;
  }
  .long-shots li {
    padding: 10px 14px;
    border: 1px solid var(--gold);
    border-radius: 12px;
    background: color-mix(in srgb, var(--gold) 18%, var(--card));
    font-size: 0.94rem;
    overflow-wrap: anywhere;
  }
  .long-shots strong {
    display: block;
  }
  .link {
    padding: 4px 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    text-decoration: underline;
    text-underline-offset: 3px;
    cursor: pointer;
  }

  .levels {
    display: grid;
    gap: 14px;
  }
  .level {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 14px;
    padding: 16px 18px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  .beginner {
    --tone: #0b7f86;
  }
  .average {
    --tone: #6541d1;
  }
  .expert {
    --tone: var(--accent);
  }
  .title,
  .axis,
  .row {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 10px;
  }
  h3 {
    color: var(--tone);
    font-size: 1.15rem;
    font-weight: 800;
    letter-spacing: -0.02em;
  }
  .typical {
    display: grid;
    grid-template-columns: 1.25fr 1fr;
    gap: 10px;
  }
  .typical dt {
    color: var(--muted);
    font-size: 0.82rem;
  }
  .typical b {
    display: block;
    font-size: 1.3rem;
    line-height: 1.25;
    letter-spacing: -0.02em;
  }
  .typical small {
    display: block;
  }

  .bars {
    display: flex;
    align-items: end;
    gap: 3px;
    height: 84px;
    border-bottom: 2px solid var(--line);
  }
  .bars span {
    flex: 1;
    border-radius: 5px 5px 0 0;
    /* A lone run still shows, and an empty bin does not. */
    height: max(var(--height) * 100%, min(var(--height) * 10000px, 2px));
    background: linear-gradient(color-mix(in srgb, var(--tone) 65%, #fff), var(--tone));
  }
  .axis {
    font-size: 0.78rem;
  }
  summary {
    margin-bottom: -12px;
    padding: 12px 0;
    color: var(--muted);
    font-size: 0.85rem;
    cursor: pointer;
  }
  [open] summary {
    margin-bottom: 0;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.85rem;
  }
  tr {
    border-top: 1px solid var(--line);
  }
  th {
    text-align: start;
  }
  tbody th {
    font-weight: 400;
  }
  tr > :last-child {
    text-align: end;
  }

  h4 {
    padding-top: 12px;
    border-top: 1px solid var(--line);
    font-size: 0.94rem;
  }
  dl + h4 {
    margin-top: 16px;
  }
  .row {
    position: relative;
    padding: 6px 0 10px;
    font-size: 0.94rem;
  }
  .row dt {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .row dd {
    white-space: nowrap;
  }
  .row small {
    margin-left: 4px;
  }
  .row::after {
    --pale: color-mix(in srgb, var(--tone) 30%, var(--card));
    content: '';
    position: absolute;
    inset: auto 0 0;
    height: 7px;
    border-radius: 4px;
    background: linear-gradient(
      90deg,
      var(--tone) calc(var(--share) * 100%),
      var(--pale) 0 calc(var(--high) * 100%),
      var(--wash) 0
    );
  }

  @container (min-width: 46rem) {
    .levels {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    /* The three cards share their rows, so that the same figures line up. */
    .level {
      grid-row: span 4;
      grid-template-rows: subgrid;
    }
  }
  @media (forced-colors: active) {
    .bars span {
      background: CanvasText;
      forced-color-adjust: none;
    }
  }
`;
