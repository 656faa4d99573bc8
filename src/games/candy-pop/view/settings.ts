import { candySettings } from '../../../stage/candy/settings.js';

export const lookSettings = candySettings;
