/** Compares plain data by its content, since the configurator makes it anew at each edit. */
export const differs = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) !== JSON.stringify(other);
