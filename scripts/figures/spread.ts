/** The median, then the 10th and 90th percentiles. */
export function spread(values: number[]): string {
  const sorted = [...values].sort((one, other) => one - other);
  const at = (share: number): string =>
    Math.round(sorted[Math.floor(share * sorted.length)]!).toLocaleString('en');
  return `${at(0.5)} (${at(0.1)}–${at(0.9)})`;
}
