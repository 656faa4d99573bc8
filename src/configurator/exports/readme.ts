import { strToU8 } from 'fflate';

/** A paragraph for a README, or none if there are no lines. */
export const listSection = (heading: string, lines: string[]): string[] =>
  lines.length ? [`${heading}\n\n${lines.map((line) => `- ${line}`).join('\n')}`] : [];

/** A README.txt: a title, numbered steps, and any further paragraphs. */
export const readmeOf = (title: string, steps: string[], ...paragraphs: string[]): Uint8Array =>
  strToU8(
    `${[title, steps.map((step, index) => `${index + 1}. ${step}`).join('\n'), ...paragraphs].join('\n\n')}\n`,
  );
