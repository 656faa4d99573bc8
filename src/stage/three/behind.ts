/** What a jelly refracts in `3d-physical`: a small copy of the layers under the WebGL canvas. */
import { CanvasTexture, Vector2, type Texture } from 'three';
import { attempt } from '../../browser/scope.js';
import type { CandySet } from '../candy/candy.js';
import type { Surface } from '../surface.js';

/** `behindRadius` is a jelly's radius, as a share of the copy's width and height. */
export type BehindUniforms = Record<'behind', { value: Texture | null }> &
  Record<'behindRadius', { value: Vector2 }>;

/**
 * A jelly magnifies what is behind its middle, and bends in more at its rim. What it shows is taken against
 * its blurred surroundings, so that the jelly keeps its colour over a dark board and a light one.
 */
export const REFRACTION = `
uniform sampler2D behind;
uniform vec2 behindRadius;
vec3 refracted(vec3 color, Candy candy) {
  float rim = 1.0 - candy.normal.z;
  vec2 uv = vScreen + behindRadius * (0.62 * vOffset + 1.5 * rim * rim * candy.normal.xy);
  vec3 seen = texture2D(behind, uv).rgb, around = textureLod(behind, uv, 5.0).rgb;
  float level = 0.5 + 0.25 * dot(seen, vec3(1.0)) + 1.2 * max(dot(seen - around, vec3(1.0)), -0.25) + 0.75 * candy.inner;
  vec3 through = mix(shadeTone, colorTone, min(level, 1.0));
  through = mix(through, mix(glowTone, vec3(1.0), 0.3), clamp(level - 1.0, 0.0, 1.0)) + 0.08 * seen;
  return mix(color, through, (1.0 - candy.decal.a) * (1.0 - smoothstep(0.45, 0.8, rim)));
}
`;

/** A candy's width in the copy. */
const PIXELS = 40;

/** A brand's image without CORS headers taints its layer, which WebGL may then not read. */
function isReadable(layer: HTMLCanvasElement): boolean {
  const probe = document.createElement('canvas').getContext('2d')!;
  return !!attempt(() => {
    probe.drawImage(layer, 0, 0, 1, 1);
    return probe.getImageData(0, 0, 1, 1);
  });
}

export class Behind {
  readonly uniforms: BehindUniforms = { behind: { value: null }, behindRadius: { value: new Vector2() } };
  readonly #canvas = document.createElement('canvas');
  #layers: HTMLCanvasElement[] | undefined;

  /** Call when the view or the layers' content may have changed. */
  invalidate(): void {
    this.#layers = undefined;
  }

  update({ root, bounds, scale }: Surface, { window, size }: CandySet): void {
    const canvas = this.#canvas;
    if (!this.#layers) {
      this.#layers = [...root.querySelectorAll('canvas')].slice(0, 2).filter(isReadable);
      canvas.width = Math.ceil((window.width / size) * PIXELS);
      canvas.height = Math.ceil((window.height / size) * PIXELS);
      this.dispose();
      this.uniforms.behind.value = new CanvasTexture(canvas);
      this.uniforms.behindRadius.value.set(size / 2 / window.width, size / 2 / window.height);
    }
    const context = canvas.getContext('2d')!;
    const zoom = PIXELS / size;
    const [x, y] = [(bounds.x - window.x) * zoom, (bounds.y - window.y) * zoom];
    context.fillRect(0, 0, canvas.width, canvas.height);
    for (const layer of this.#layers)
      context.drawImage(layer, x, y, (layer.width / scale) * zoom, (layer.height / scale) * zoom);
    this.uniforms.behind.value!.needsUpdate = true;
  }

  dispose(): void {
    this.uniforms.behind.value?.dispose();
  }
}
