/** Reads the JSON of a `.glb`, and refuses what cannot be used before anything is decoded. */
import { Refusal } from './refusal.js';

interface Primitive {
  attributes: Record<string, number>;
  indices?: number;
  mode?: number;
}

interface GltfNode {
  mesh?: number;
  children?: number[];
  extensions?: { EXT_mesh_gpu_instancing?: Pick<Primitive, 'attributes'> };
}

/** The part of glTF's JSON that is read here. */
export interface Gltf {
  extensionsUsed?: string[];
  extensionsRequired?: string[];
  buffers?: { uri?: string }[];
  images?: { uri?: string; bufferView?: number; mimeType?: string }[];
  accessors?: { count: number }[];
  meshes?: { primitives: Primitive[] }[];
  nodes?: GltfNode[];
  scenes?: { nodes?: number[] }[];
  scene?: number;
}

const MAX_TRIANGLES = 20_000;
const [MAGIC, HEADER_BYTES] = ['glTF', 20];
const [TRIANGLES, STRIP, FAN] = [4, 5, 6];

/** The extensions that a file may require. */
const SUPPORTED =
  /_(meshopt_compression|mesh_(quantization|gpu_instancing)|texture_(transform|webp|avif)|lights_punctual|materials_(?!pbrSpecularGlossiness)\w+)$/;

function readJson(file: ArrayBuffer): Gltf {
  const text = (start: number, length: number): string =>
    new TextDecoder().decode(file.slice(start, start + length));
  if (text(0, MAGIC.length) !== MAGIC) throw new Refusal('is not a .glb file (export it as binary glTF)');
  const header = new DataView(file);
  if (file.byteLength < HEADER_BYTES || file.byteLength < header.getUint32(8, true))
    throw new Refusal('is damaged (the file is cut short)');
  if (header.getUint32(4, true) !== 2) throw new Refusal('is not glTF 2.0');
  return JSON.parse(text(HEADER_BYTES, header.getUint32(12, true))) as Gltf;
}

/** A mesh counts each time that the scene shows it. */
function countTriangles({ accessors = [], meshes = [], nodes = [], scenes, scene = 0 }: Gltf): number {
  const countOf = (accessor: number | undefined): number => accessors[accessor ?? -1]?.count ?? 0;
  const inPrimitive = ({ attributes, indices, mode = TRIANGLES }: Primitive): number => {
    const corners = countOf(indices ?? attributes.POSITION);
    return mode === TRIANGLES ? Math.floor(corners / 3) : mode === STRIP || mode === FAN ? corners - 2 : 0;
  };
  const shown = new Set(scenes?.[scene]?.nodes);
  let triangles = 0;
  for (const index of shown) {
    const { mesh = -1, children = [], extensions } = nodes[index]!;
    for (const child of children) {
      if (shown.has(child)) throw new Refusal('is damaged (a node has two parents)');
      shown.add(child);
    }
    const copies =
      countOf(Object.entries(extensions?.EXT_mesh_gpu_instancing?.attributes ?? {})[0]?.[1]) || 1;
    for (const primitive of meshes[mesh]?.primitives ?? []) triangles += copies * inPrimitive(primitive);
  }
  return triangles;
}

export function inspect(file: ArrayBuffer): Gltf {
  const json = readJson(file);
  const { extensionsUsed = [], extensionsRequired = [], buffers = [], images = [] } = json;
  if (extensionsUsed.includes('KHR_draco_mesh_compression'))
    throw new Refusal('uses Draco compression (export it with meshopt or none)');
  if (extensionsRequired.includes('KHR_texture_basisu'))
    throw new Refusal('has KTX2 textures (export it with PNG, JPEG or WebP)');
  const unsupported = extensionsRequired.find((name) => !SUPPORTED.test(name));
  if (unsupported) throw new Refusal(`needs the unsupported extension ${unsupported}`);
  const external = [...buffers, ...images].find(({ uri }) => uri && !uri.startsWith('data:'));
  if (external)
    throw new Refusal(`refers to another file, ${external.uri} (export it with everything embedded)`);
  const triangles = countTriangles(json);
  if (!triangles) throw new Refusal('has no triangles');
  if (triangles > MAX_TRIANGLES)
    throw new Refusal(`has ${triangles.toLocaleString('en')} triangles, over the limit of 20,000`);
  return json;
}
