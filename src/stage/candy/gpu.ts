/** Whether 3D is worth fetching here. */
import { attempt } from '../../browser/scope.js';

/** `failIfMajorPerformanceCaveat` lets some of these through. */
const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

const GPU_NAME = Symbol.for('arcade-elements.gpu');

/** Asked of a context that is freed at once. Empty without WebGL2. */
function readGpuName(): string {
  const gl = document.createElement('canvas').getContext('webgl2');
  if (!gl) return '';
  const name = gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return String(name);
}

/** Kept on the document: a later script's probe could be one context more than the page is allowed. */
const gpuName = (): string =>
  ((document as { [GPU_NAME]?: string })[GPU_NAME] ??= attempt(readGpuName) ?? '');

export const hasWebGl2 = (): boolean => !!gpuName();

export const shouldUse3d = (): boolean =>
  !(navigator as { connection?: { saveData?: boolean } }).connection?.saveData &&
  hasWebGl2() &&
  !SOFTWARE.test(gpuName());
