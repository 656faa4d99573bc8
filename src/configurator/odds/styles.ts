import { css } from 'lit';

/** The colours are CSS variables inherited from site.css. */
export const styles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  * {
    box-sizing: border-box;
  }
  p,
  h3,
  h4,
  dl,
  dd,
  ul {
    margin: 0;
  }
  b,
  small,
  td,
  .progress,
  .axis {
    font-variant-numeric: tabular-nums;
  }
  small,
  .about,
  .legend,
  .progress,
  .axis {
    color: var(--muted);
  }
  small,
  .legend {
    font-size: 0.82rem;
  }
  .about,
  .legend {
    max-width: 44rem;
  }
  h2 {
    margin: 0 0 6px;
    font-size: 1.2rem;
    font-weight: 800;
    letter-spacing: -0.025em;
  }
  .legend {
    margin-top: 14px;
  }
  :focus-visible {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }

  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 12px 20px;
    margin-top: 14px;
  }
  button {
    min-width: 11rem;
    min-height: 44px;
    padding: 0 20px;
    border: 1px solid transparent;
    border-radius: 14px;
    background: var(--accent);
    box-shadow: 0 3px 0 var(--accent-dark);
    color: #fff;
    font: inherit;
    font-weight: 700;
    cursor: pointer;
  }
  :is(.playing, .done) button {
    border-color: var(--line);
    background: var(--card);
    box-shadow: 0 3px 0 var(--line);
    color: var(--ink);
  }
  button:active {
    translate: 0 3px;
    box-shadow: none;
  }
  .progress {
    display: grid;
    flex: 1 1 15rem;
    gap: 4px;
    font-size: 0.88rem;
  }
  progress {
    width: 100%;
    height: 10px;
    overflow: hidden;
    border: 0;
    border-radius: 5px;
    background: var(--line);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    border-radius: 5px;
    background: var(--ink);
  }
  progress::-moz-progress-bar {
    background: var(--ink);
  }
  [role='status'] {
    margin: 12px 0;
    font-size: 0.94rem;
    font-weight: 600;
  }
  .idle [role='status'] {
    margin: 0;
  }
  .failed [role='status'] {
    color: var(--bad);
  }
  .stale [role='status'] {
    padding: 10px 14px;
    border-radius: 12px;
    background: var(--gold);
  }
  .stale :is(.levels, .long-shots) {
    filter: grayscale(1);
  }
  .stale .level {
    border-style: dashed;
    background: none;
  }

  .stock {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 20px;
    margin-bottom: 14px;
  }
  label {
    display: grid;
    gap: 4px;
    font-size: 0.88rem;
    font-weight: 600;
  }
  input {
    width: 9.5rem;
    min-height: 44px;
    padding: 0 12px;
    border: 1px solid var(--muted);
    border-radius: 12px;
    background: var(--card);
    color: inherit;
    font: inherit;
    font-size: 1rem;
  }
  input:invalid {
    border-color: var(--bad);
  }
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
  code {
    display: inline-block;
    font: 0.9em var(--mono);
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

  @container (max-width: 27rem) {
    button {
      flex: 1;
    }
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
