/** The matcap of `3d`, and the three finishes of `3d-physical`. */
import {
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  ShaderChunk,
  ShaderMaterial,
  Vector3,
  type Material,
  type Texture,
} from 'three';
import type { Finish } from '../candy/candy.js';
import { FRAGMENT_HEAD, MATCAP_FRAGMENT, MATCAP_VERTEX, VERTEX_HEAD } from './shaders.js';

export type MaterialKind = Finish | 'matcap';

/** All that differs between kinds is a uniform, so that new colours, decals and pictures compile nothing. */
export type Uniforms = Record<'colorTone' | 'shadeTone' | 'glowTone', { value: Vector3 }> & {
  coats: { value: Texture };
  decals: { value: Texture | null };
  decalCount: { value: number };
  isPicture: { value: boolean };
};

export const createUniforms = (matcap: Texture): Uniforms => ({
  coats: { value: matcap },
  decals: { value: null },
  decalCount: { value: 0 },
  isPicture: { value: false },
  colorTone: { value: new Vector3() },
  shadeTone: { value: new Vector3() },
  glowTone: { value: new Vector3() },
});

const FINISHES: Record<Finish, () => Material> = {
  jelly: () => new MeshPhysicalMaterial({ transmission: 0.9, thickness: 1.2, ior: 1.45, roughness: 0.22 }),
  standard: () => new MeshStandardMaterial({ roughness: 0.2, metalness: 0.1 }),
  clearcoat: () => new MeshPhysicalMaterial({ roughness: 0.3, clearcoat: 1, clearcoatRoughness: 0.18 }),
};

/**
 * What follows each of three's own chunks. Lights cannot scatter inside a sweet, so it gives off some of its
 * own colour, which keeps yellow from going olive, and its inner glow.
 */
const AFTER_CHUNK = {
  color_fragment: `
    vec3 coat = readCoats();
    vec4 decal = readDecal();
    diffuseColor.rgb = toLinear(mix(colorTone * (1.0 - decal.a) + decal.rgb, shadeTone, coat.g));
    totalEmissiveRadiance = 0.3 * diffuseColor.rgb + 0.7 * coat.r * coat.r * (1.0 - decal.a) * toLinear(glowTone);`,
  normal_fragment_begin: `
    normal = normalize(vec3(vFacing, sqrt(max(0.002, 1.0 - dot(vFacing, vFacing)))));
    nonPerturbedNormal = normal;`,
  // Faint reflections turn a sweet milky, so only the lamps' bright cores are kept. The sky's sheen is the matcap's.
  opaque_fragment: `
    float shine = reflectedLight.directSpecular.g;
    #ifdef USE_CLEARCOAT
      shine += clearcoatSpecularDirect.g;
    #endif
    shine = max(smoothstep(0.025, 0.1, shine), min(coat.b, 0.4));
    gl_FragColor.rgb = totalDiffuse + totalEmissiveRadiance;`,
  colorspace_fragment: `
    gl_FragColor = vec4(mix(min(gl_FragColor.rgb, 1.0), vec3(1.0), 1.0 - (1.0 - shine) * (1.0 - vGlow)), 1.0);`,
};

const TO_LINEAR = 'vec3 toLinear(vec3 color) { return sRGBTransferEOTF(vec4(color, 1.0)).rgb; }\n';

/** A face is painted on, and lets no light through. */
const TRANSMISSION = ShaderChunk.transmission_fragment.replace(
  '= transmission;',
  '= transmission * (1.0 - decal.a);',
);

export function createMaterial(materialKind: MaterialKind, uniforms: Uniforms): Material {
  if (materialKind === 'matcap') {
    return new ShaderMaterial({
      uniforms,
      vertexShader: MATCAP_VERTEX,
      fragmentShader: MATCAP_FRAGMENT,
      transparent: true,
      premultipliedAlpha: true,
    });
  }
  const material = FINISHES[materialKind]();
  material.onBeforeCompile = (shader): void => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = VERTEX_HEAD + shader.vertexShader.replace('void main() {', '$& passPose();');
    let fragment = shader.fragmentShader.replace('#include <transmission_fragment>', TRANSMISSION);
    for (const [chunk, code] of Object.entries(AFTER_CHUNK))
      fragment = fragment.replace(`#include <${chunk}>`, `$&${code}`);
    shader.fragmentShader = FRAGMENT_HEAD + TO_LINEAR + fragment;
  };
  return material;
}
