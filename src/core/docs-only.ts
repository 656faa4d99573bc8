/**
 * Marks text that only the docs and the configurator show, such as a setting's description.
 * In the scripts of dist/, the build leaves out a property that has it as its value, and makes any other call ''.
 */
export const docsOnly = (text: string): string => text;
