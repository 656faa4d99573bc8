/**
 * Watches a page's WebGL2 contexts, and lets a test name the GPU, take WebGL2 away or ask to save data.
 * Sent to pages as text, so it stands alone.
 */
export function watchWebGl({ gpu, missing, saveData }) {
  const contexts = new Set();
  const live = () => [...contexts].filter((gl) => !gl.isContextLost());
  const watch = (window[Symbol.for('webgl')] = { live, most: 0, calls: 0, triangles: 0, programs: 0 });

  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    if (type !== 'webgl2') return getContext.call(this, type, options);
    const gl = missing ? null : getContext.call(this, type, options);
    if (gl) contexts.add(gl);
    watch.most = Math.max(watch.most, live().length);
    return gl;
  };

  /** The original method runs unless `around` returns a value. */
  function wrap(method, around) {
    const original = WebGL2RenderingContext.prototype[method];
    WebGL2RenderingContext.prototype[method] = function (...args) {
      return around(...args) ?? original.apply(this, args);
    };
  }
  /** A software GPU takes long over each frame, so it is spared those that the clock will not paint. */
  const skipIfUnpainted = () => (window[Symbol.for('clock')]?.isInUnpaintedFrame ? 'skipped' : undefined);
  function count(vertices, instances = 1) {
    watch.calls++;
    watch.triangles += (vertices / 3) * instances;
    return skipIfUnpainted();
  }
  wrap('clear', skipIfUnpainted);
  wrap('drawArrays', (mode, first, vertices) => count(vertices));
  wrap('drawElements', (mode, vertices) => count(vertices));
  wrap('drawArraysInstanced', (mode, first, vertices, instances) => count(vertices, instances));
  wrap('drawElementsInstanced', (mode, vertices, type, offset, instances) => count(vertices, instances));
  wrap('linkProgram', () => void watch.programs++);

  const UNMASKED_RENDERER = 0x9246;
  wrap('getParameter', (name) => (name === UNMASKED_RENDERER ? gpu : undefined));
  if (saveData) Object.defineProperty(navigator, 'connection', { value: { saveData } });
}
