/**
 * Marks text that only the docs and the configurator show, such as a setting's description.
 * In the scripts of dist/, the build replaces each call with an empty string.
 */
export const docsOnly = (text: string): string => text;
