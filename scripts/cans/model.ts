/** A drinks can as a `.glb`: a printed wall, and a lid, foot and ring pull of bare metal. Lengths are in centimetres. */
import { Document, NodeIO, type Accessor, type Material, type Node } from '@gltf-transform/core';
import { LatheGeometry, TorusGeometry, Vector2, type BufferGeometry } from 'three';
import { range } from '../../src/core/math.js';

type Profile = [radius: number, height: number][];

const SIDES = 20;
const METRES = 0.01;

/** Each runs from the bottom up. */
const FOOT: Profile = [
  [0, 0],
  [2.7, 0],
  [3.3, 0.6],
];
const WALL: Profile = [
  [3.3, 0.6],
  [3.33, 0.9],
  [3.33, 8.2],
  [3.25, 8.6],
  [2.8, 9.2],
];
const LID: Profile = [
  [2.8, 9.2],
  [2.92, 9.6],
  [2.65, 9.7],
  [2.5, 9.3],
  [0, 9.35],
];

/** The seam is at the left, so that the middle of the label's first half faces the front. */
const lathe = (profile: Profile): BufferGeometry =>
  new LatheGeometry(
    profile.map((point) => new Vector2(...point)),
    SIDES,
    -Math.PI / 2,
  );

/** A lathe spaces the label evenly between the profile's points, and not by their height. */
function wall(): BufferGeometry {
  const geometry = lathe(WALL);
  const [bottom, top] = [WALL[0]![1], WALL.at(-1)![1]];
  const { position, uv } = geometry.attributes;
  for (const index of range(uv!.count)) uv!.setY(index, (top - position!.getY(index)) / (top - bottom));
  return geometry;
}

const ringPull = (): BufferGeometry =>
  new TorusGeometry(0.8, 0.26, 3, 8)
    .scale(1, 1.5, 0.6)
    .rotateX(Math.PI / 2)
    .translate(0, 9.55, -0.3);

/** `label` is a PNG. */
export function writeCan(label: Uint8Array): Promise<Uint8Array> {
  const document = new Document();
  const buffer = document.createBuffer();

  function part(name: string, geometry: BufferGeometry, material: Material): Node {
    const accessor = (
      type: 'SCALAR' | 'VEC2' | 'VEC3',
      array: Uint16Array<ArrayBuffer> | Float32Array<ArrayBuffer>,
    ): Accessor => document.createAccessor().setBuffer(buffer).setType(type).setArray(array);
    const floats = (attribute: string): Float32Array<ArrayBuffer> =>
      Float32Array.from(geometry.getAttribute(attribute).array);
    geometry.normalizeNormals();
    const primitive = document
      .createPrimitive()
      .setMaterial(material)
      .setIndices(accessor('SCALAR', Uint16Array.from(geometry.index!.array)))
      .setAttribute('POSITION', accessor('VEC3', floats('position')))
      .setAttribute('NORMAL', accessor('VEC3', floats('normal')));
    if (material.getBaseColorTexture()) primitive.setAttribute('TEXCOORD_0', accessor('VEC2', floats('uv')));
    return document.createNode(name).setMesh(document.createMesh(name).addPrimitive(primitive));
  }

  const print = document
    .createMaterial('print')
    .setBaseColorTexture(document.createTexture('label').setMimeType('image/png').setImage(label))
    .setMetallicFactor(0.3)
    .setRoughnessFactor(0.28);
  const metal = document
    .createMaterial('aluminium')
    .setBaseColorFactor([0.8, 0.83, 0.88, 1])
    .setRoughnessFactor(0.35);
  const can = document
    .createNode('can')
    .setScale([METRES, METRES, METRES])
    .addChild(part('wall', wall(), print))
    .addChild(part('foot', lathe(FOOT), metal))
    .addChild(part('lid', lathe(LID), metal))
    .addChild(part('ring pull', ringPull(), metal));
  document.getRoot().setDefaultScene(document.createScene().addChild(can));
  return new NodeIO().writeBinary(document);
}
