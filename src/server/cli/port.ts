/** The value of --port, if it was given. */
export function readPort(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new Error(`--port must be a whole number from 0 to 65535, not "${text}".`);
}
