/** The matcap of `3d`, the three finishes of `3d-physical`, and the materials of a brand's model. */
import {
  MeshBasicMaterial,
  MeshPhysicalMaterial,
  MeshStandardMaterial,
  ShaderMaterial,
  Vector3,
  Vector4,
  type Material,
  type Texture,
} from 'three';
import type { Finish } from '../candy/candy.js';
import { REFRACTION, type BehindUniforms } from './behind.js';
import type { LightUniforms } from './lighting.js';
import {
  CANDY_FRAGMENT,
  CANDY_VERTEX,
  MATCAP_FRAGMENT,
  MATCAP_VERTEX,
  SOLID_FRAGMENT,
  SOLID_VERTEX,
} from './shaders.js';

export type MaterialKind = Finish | 'matcap';

export type SceneUniforms = LightUniforms & BehindUniforms;

/** All that differs between kinds is a uniform, so that new colours, decals and pictures compile nothing. */
export type Uniforms = SceneUniforms &
  Record<'colorTone' | 'shadeTone' | 'glowTone', { value: Vector3 }> &
  Record<'isPicture' | 'isBall' | 'isJelly', { value: boolean }> & {
    decals: { value: Texture | null };
    decalCount: { value: number };
    grain: { value: Vector4 };
  };

export const createUniforms = (shared: SceneUniforms): Uniforms => ({
  ...shared,
  decals: { value: null },
  decalCount: { value: 0 },
  grain: { value: new Vector4() },
  isPicture: { value: false },
  isBall: { value: false },
  isJelly: { value: false },
  colorTone: { value: new Vector3() },
  shadeTone: { value: new Vector3() },
  glowTone: { value: new Vector3() },
});

/** GLSL for the top of each shader, and to follow each of three's own chunks. */
interface Patch {
  vertex: string;
  fragment: string;
  after: Record<string, string>;
}

function patched(material: Material, name: string, uniforms: object, patch: Patch): Material {
  const insert = (shader: string): string =>
    shader.replace(/#include <(\w+)>/g, (line, chunk: string) => `${line}\n${patch.after[chunk] ?? ''}`);
  material.onBeforeCompile = (shader): void => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = patch.vertex + insert(shader.vertexShader);
    shader.fragmentShader = patch.fragment + insert(shader.fragmentShader);
  };
  material.customProgramCacheKey = (): string => name;
  return material;
}

const FINISHES: Record<Finish, () => Material> = {
  jelly: () => new MeshPhysicalMaterial({ ior: 1.35, roughness: 0.22 }),
  standard: () => new MeshStandardMaterial({ roughness: 0.24, metalness: 0.1 }),
  clearcoat: () => new MeshPhysicalMaterial({ roughness: 0.3, clearcoat: 1, clearcoatRoughness: 0.12 }),
};

const TO_LINEAR = 'vec3 toLinear(vec3 color) { return sRGBTransferEOTF(vec4(color, 1.0)).rgb; }\n';

/** Lights cannot scatter inside a sweet, so it gives off some of its own colour, which keeps yellow from going olive. */
const candyPatch = (finish: Finish): Patch => ({
  vertex: CANDY_VERTEX,
  fragment: CANDY_FRAGMENT + TO_LINEAR + (finish === 'jelly' ? REFRACTION : ''),
  after: {
    begin_vertex: 'transformed = shapeCandy();',
    color_fragment: `
      Candy candy = readCandy();
      diffuseColor.rgb = 0.5 * toLinear(candy.color) * (1.0 - 0.7 * candy.shade);
      totalEmissiveRadiance = 0.62 * toLinear(shaded(candy));`,
    normal_fragment_begin: 'normal = nonPerturbedNormal = candy.normal;',
    colorspace_fragment: `
      ${finish === 'jelly' ? 'gl_FragColor.rgb = refracted(gl_FragColor.rgb, candy);' : ''}
      gl_FragColor.rgb = glossed(gl_FragColor.rgb, candy);`,
  },
});

export const createMaterial = (materialKind: MaterialKind, uniforms: Uniforms): Material =>
  materialKind === 'matcap'
    ? new ShaderMaterial({
        uniforms,
        vertexShader: MATCAP_VERTEX,
        fragmentShader: MATCAP_FRAGMENT,
        transparent: true,
        premultipliedAlpha: true,
      })
    : patched(FINISHES[materialKind](), materialKind, uniforms, candyPatch(materialKind));

/** Metal shows only what is round it, so it is given a room. A tall lamp puts a streak down a can or bottle. */
const MODEL_PATCH: Patch = {
  vertex: SOLID_VERTEX,
  fragment: SOLID_FRAGMENT,
  after: {
    beginnormal_vertex: 'objectNormal = rotate(spin, objectNormal);',
    begin_vertex: 'passPose(); transformed = rotate(spin, transformed);',
    lights_fragment_end: `
      vec3 gloss = studio(normal, 0.04 + 0.6 * roughnessFactor * roughnessFactor);
      float across = dot(normal.xy, normalize(vec2(-1.0, 0.3) + 0.3 * vToLamp)) - 0.5 + 0.2 * vToLamp.x;
      float streak = exp(-across * across / (0.002 + 0.12 * roughnessFactor * roughnessFactor));
      gloss = min(gloss + 0.85 * streak, 1.0);
      float room = 0.16 + 0.22 * smoothstep(-0.5, 0.9, dot(normal, keyLight()));
      reflectedLight.indirectSpecular +=
        mix(0.7 * gloss * gloss * (1.0 - roughnessFactor), diffuseColor.rgb * (room + 0.35 * gloss), metalnessFactor) +
        (0.15 + diffuseColor.rgb) * (0.5 * backLight(normal) + flashLight(normal));`,
    colorspace_fragment: 'gl_FragColor.rgb = mix(gl_FragColor.rgb, vec3(1.0), vGlow);',
  },
};

const MODEL_MATERIALS: Record<string, new () => Material> = { MeshBasicMaterial, MeshPhysicalMaterial };

/** A copy, since the loader's file has a three.js of its own, whose ids would clash with this one's. */
export function createModelMaterial(loaded: Material, uniforms: SceneUniforms): Material {
  const material = new (MODEL_MATERIALS[loaded.type] ?? MeshStandardMaterial)().copy(loaded);
  return patched(material, 'model', uniforms, MODEL_PATCH);
}
