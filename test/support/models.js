/** Writes `.glb` files with glTF Transform, as an artist's tools would. */
import { Document, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS, EXTMeshoptCompression, KHRMeshQuantization } from '@gltf-transform/extensions';
import { MeshoptEncoder } from 'meshoptimizer';
import { BoxGeometry } from 'three';

const io = new NodeIO()
  .registerExtensions(ALL_EXTENSIONS)
  .registerDependencies({ 'meshopt.encoder': MeshoptEncoder });

/** `build` is given the document and `part`, which makes a node, and returns the scene's nodes. */
export async function writeGlb(build, { isCompressed = false } = {}) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, array) => document.createAccessor().setBuffer(buffer).setType(type).setArray(array);
  const quantised = (type, { array }) =>
    isCompressed
      ? accessor(
          type,
          Int16Array.from(array, (value) => Math.round(value * 32767)),
        ).setNormalized(true)
      : accessor(type, array);

  /** A cube from -1 to 1, unless it is given another `geometry` inside that. */
  function part(material, geometry = new BoxGeometry(2, 2, 2)) {
    const { position, normal, uv } = geometry.attributes;
    const primitive = document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(geometry.index && accessor('SCALAR', geometry.index.array))
      .setAttribute('POSITION', quantised('VEC3', position))
      .setAttribute('NORMAL', normal ? quantised('VEC3', normal) : null)
      .setAttribute('TEXCOORD_0', quantised('VEC2', uv));
    return document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
  }

  const paint = (...color) =>
    document
      .createMaterial()
      .setBaseColorFactor([...color, 1])
      .setMetallicFactor(0);
  const scene = document.createScene();
  for (const node of build({ document, accessor, part, paint })) scene.addChild(node);
  if (isCompressed) {
    await MeshoptEncoder.ready;
    document.createExtension(KHRMeshQuantization).setRequired(true);
    document.createExtension(EXTMeshoptCompression).setRequired(true);
  }
  return Buffer.from(await io.writeBinary(document));
}

/** The same file, with `edit` applied to its JSON. */
export function editGlb(file, edit) {
  const end = 20 + file.readUInt32LE(12);
  const json = JSON.parse(file.subarray(20, end));
  edit(json);
  const text = JSON.stringify(json);
  const chunk = Buffer.from(text.padEnd(4 * Math.ceil(text.length / 4)));
  const edited = Buffer.concat([file.subarray(0, 20), chunk, file.subarray(end)]);
  edited.writeUInt32LE(edited.length, 8);
  edited.writeUInt32LE(chunk.length, 12);
  return edited;
}
