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
  .controls button {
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
  :is(.playing, .done) .controls button {
    border-color: var(--line);
    background: var(--card);
    box-shadow: 0 3px 0 var(--line);
    color: var(--ink);
  }
  .panel .controls button:active {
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

  @container (max-width: 27rem) {
    .controls button {
      flex: 1;
    }
  }
`;
