/**
 * Marks text that only the docs and the configurator show, such as a setting's description.
 * In the scripts of dist/, the build leaves out a property that has it as its value, and makes any other call ''.
 * With a setting's `about`, it leaves out the `group` beside it.
 */
export const docsOnly = (text: string): string => text;
