/** Only the parts of culori that are used, since the whole has dozens of colour spaces. */
import { modeLrgb, modeOklab, modeOklch, modeRgb, useMode } from 'culori/fn';

useMode(modeRgb);
useMode(modeLrgb);

export const toOklab = useMode(modeOklab);
export const toOklch = useMode(modeOklch);
