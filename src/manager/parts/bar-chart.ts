import { html, type PropertyValues, type TemplateResult } from 'lit';
import uPlot from 'uplot';
import { formatNumber } from '../format.js';
import { LightElement } from './light-element.js';

export interface Bar {
  label: string;
  value: number;
}

const HEIGHT = 220;
/** Counts and positions are whole, so an axis never steps by a fraction. */
const STEPS = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7].flatMap((power) => [power, 2 * power, 5 * power]);

/** One figure over time. Pointing at a bar shows its value. */
class BarChart extends LightElement {
  static override properties = { name: {}, bars: { attribute: false }, pointed: { state: true } };

  name = '';
  bars: Bar[] = [];
  private pointed?: Bar;

  #plot?: uPlot;
  #resizes = new ResizeObserver(() => this.#plot?.setSize({ width: this.clientWidth, height: HEIGHT }));

  override connectedCallback(): void {
    super.connectedCallback();
    this.#resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizes.disconnect();
    this.#plot?.destroy();
    this.#plot = undefined;
  }

  #options(): uPlot.Options {
    const style = getComputedStyle(this);
    const color = (name: string): string => style.getPropertyValue(name);
    const axis = {
      stroke: color('--muted'),
      font: `12px ${style.fontFamily}`,
      incrs: STEPS,
      ticks: { show: false },
    };
    const compact = new Intl.NumberFormat('en', { notation: 'compact' });
    return {
      width: this.clientWidth,
      height: HEIGHT,
      padding: [10, 14, 0, 0],
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { x: false } },
      scales: {
        x: { time: false, range: () => [-0.5, this.bars.length - 0.5] },
        y: { range: (_, __, max) => [0, Math.max(1, max * 1.05)] },
      },
      axes: [
        {
          ...axis,
          size: 30,
          gap: 9,
          space: 48,
          grid: { show: false },
          values: (_, at) => at.map((i) => this.bars[i]?.label ?? ''),
        },
        {
          ...axis,
          size: 40,
          grid: { stroke: color('--wash'), width: 1 },
          values: (_, at) => at.map(compact.format),
        },
      ],
      series: [
        {},
        {
          fill: color('--accent'),
          width: 0,
          points: { show: false },
          paths: uPlot.paths.bars!({ size: [0.72, 56], radius: 0.18 }),
        },
      ],
      hooks: { setCursor: [({ cursor }): unknown => (this.pointed = this.bars[cursor.idx ?? -1])] },
    };
  }

  protected override updated(changed: PropertyValues): void {
    if (!changed.has('bars') || !this.isConnected) return;
    const data: uPlot.AlignedData = [[...this.bars.keys()], this.bars.map(({ value }) => value)];
    if (this.#plot) this.#plot.setData(data);
    else this.#plot = new uPlot(this.#options(), data, this.querySelector('div')!);
  }

  protected override render(): TemplateResult {
    const { name, pointed } = this;
    return html`<p class="line">
        <strong>${name}</strong>
        <span>${pointed && `${pointed.label}: ${formatNumber(pointed.value)}`}</span>
      </p>
      <div role="img" aria-label="${name}, as a bar chart. The table below has the figures."></div>`;
  }
}

customElements.define('bar-chart', BarChart);
