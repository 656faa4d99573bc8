import type { ModelsModule } from './models/model.js';

/** A page's bundler makes this a chunk of its own. `arcade-3d.js` fetches `arcade-models.js` instead. */
export const loadModelsModule = (): Promise<ModelsModule> => import('./models/index.js');
