/** The entry of `arcade-3d.js`. Cached scripts of older releases call `createPainter3d` themselves. */
export { createPainter3d } from './create-painter.js';
export { createStage3d } from './stage.js';
