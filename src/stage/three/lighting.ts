/**
 * The light: a window that drifts over the board, a back light, and the flash of a clear. Reflections are
 * worked out in the shader, since an environment map takes seconds to build on a slow GPU.
 */
import { DirectionalLight, Group, HemisphereLight, Vector3 } from 'three';
import type { Box } from '../surface.js';
import type { Poses } from './animator.js';

/** `lamp` is the place that the window hangs over, and how fast its angle changes with distance from there. */
export type LightUniforms = Record<'lamp' | 'flash', { value: Vector3 }>;

const VARYINGS = 'varying vec2 vToLamp, vToFlash;';

export const LIGHT_VERTEX = `${VARYINGS}
uniform vec3 lamp, flash;
void passLight(vec2 centre) {
  vToLamp = (lamp.xy - centre) * lamp.z;
  vec2 toFlash = flash.xy - centre;
  vToFlash = flash.z * 2.2 * toFlash / (1.0 + dot(toFlash, toFlash));
}
`;

export const LIGHT_FRAGMENT = `${VARYINGS}
vec3 keyLight() { return normalize(vec3(vec2(-0.62, 0.8) + vToLamp, 0.5)); }
float softBox(vec3 ray, vec3 toward, vec2 size, float bars, float blur) {
  vec3 across = normalize(cross(vec3(0.0, 1.0, 0.0), toward));
  vec2 at = vec2(dot(ray, across), dot(ray, cross(toward, across))) / max(dot(ray, toward), 0.01);
  float outside = length(max(abs(at) - size + 0.14, 0.0)) - 0.14;
  float bar = 1.0 - smoothstep(0.0, 0.035 + blur, min(abs(at.x), abs(at.y)));
  return (1.0 - smoothstep(-blur, blur, outside)) * (1.0 - bars * bar) * (0.9 + 0.25 * at.y);
}
vec3 studio(vec3 normal, float blur) {
  vec3 ray = reflect(vec3(0.0, 0.0, -1.0), normal);
  float window = softBox(ray, keyLight(), vec2(0.5, 0.42), 0.65, blur);
  float strip = softBox(ray, normalize(vec3(0.95, 0.25 + vToLamp.x, -0.1)), vec2(0.15, 0.62), 0.0, blur + 0.04);
  float sky = smoothstep(0.3, 1.0, ray.y);
  return (window * vec3(1.0, 0.98, 0.95) + strip * vec3(0.42, 0.5, 0.58)) / (0.94 + 1.2 * blur) + 0.08 * sky;
}
float backLight(vec3 normal) {
  return (1.0 - smoothstep(0.05, 0.55, normal.z)) * smoothstep(0.0, 0.9, dot(normal.xy, vec2(0.7, -0.7))) * 0.6;
}
float flashLight(vec3 normal) { return max(0.0, dot(normal.xy, vToFlash)); }
`;

export class Lighting {
  readonly uniforms: LightUniforms = { lamp: { value: new Vector3() }, flash: { value: new Vector3() } };
  readonly #key = new DirectionalLight('#fff6ea', 1.9);
  /** For `3d-physical` and a brand's models. */
  readonly lights = new Group().add(new HemisphereLight('#fff', '#d9c4d6', 1.75), this.#key);

  /** `window` is in the poses' units. */
  update({ time, flash }: Poses, { x, y, width, height }: Box): void {
    const [across, up] = [0.45 * Math.sin(time * 0.8), 0.2 * Math.sin(time * 0.53)];
    const reach = Math.max(width, height);
    this.uniforms.lamp.value.set(x + width / 2 + across * reach, y + height / 2 + up * reach, 0.85 / reach);
    this.uniforms.flash.value.set(flash.x, flash.y, flash.strength);
    this.#key.position.set(-0.55 + 0.85 * across, 0.8 + 0.85 * up, 0.75);
  }
}
