import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { EXTMeshGPUInstancing, KHRMaterialsTransmission } from '@gltf-transform/extensions';
import { Box3, BoxGeometry, PlaneGeometry, Triangle, Vector3 } from 'three';
import { FLAVOURS } from '../../scripts/cans/labels.js';
import { fromRoot } from '../../scripts/paths.js';
import { listen } from '../../scripts/serve.js';
import { range } from '../../src/core/math.js';
import { loadModel } from '../../src/stage/three/models/index.js';
import { inspect } from '../../src/stage/three/models/inspect.js';
import { editGlb, writeGlb } from '../support/models.js';

const answers = [];
const server = await listen((request, response) => answers[request.url.slice(1)](response));
after(server.close);

/** `file` is the bytes, or a function that answers the request. */
function load(file) {
  answers.push(typeof file === 'function' ? file : (response) => response.end(file));
  return loadModel(`${server.origin}/${answers.length - 1}`, new AbortController().signal);
}

const rounded = (numbers) => [...numbers].map((number) => Math.round(number * 100) / 100 + 0);

/** Each part's colour, triangles, and least and greatest corners. */
function summaryOf(model) {
  assert.ok(model.parts, model);
  return model.parts.map(({ geometry, material }) => {
    const { min, max } = new Box3().setFromBufferAttribute(geometry.attributes.position);
    return [material.color.getHexString(), geometry.index.count / 3, rounded(min), rounded(max)];
  });
}

/** Twice as tall as wide: a red body of two meshes, under a blue cap. */
const bottle =
  (scale = 1, origin = [0, 0, 0]) =>
  ({ document, part, paint }) => {
    const red = paint(1, 0, 0);
    // The neck is turned a quarter about z, so the cap's x is the bottle's y.
    const cap = part(paint(0, 0, 1)).setTranslation([2, 0, 0]);
    const neck = document.createNode().setRotation([0, 0, Math.SQRT1_2, Math.SQRT1_2]).addChild(cap);
    const body = [0, -2].map((y) => part(red).setTranslation([0, y, 0]));
    const root = document
      .createNode()
      .setScale([1.5 * scale, scale, scale])
      .setTranslation(origin);
    for (const child of [...body, neck]) root.addChild(child);
    return [root];
  };

const BOTTLE = [
  ['ff0000', 24, [-0.52, -1.04, -0.35], [0.52, 0.35, 0.35]],
  ['0000ff', 12, [-0.52, 0.35, -0.35], [0.52, 1.04, 0.35]],
];

test('nested meshes become one part for each material, centred and fitted, at any scale and origin', async () => {
  for (const build of [bottle(), bottle(0.0001), bottle(5000, [1e6, -40, 7]), bottle(0.01, [90_000, 0, 0])])
    assert.deepEqual(summaryOf(await load(await writeGlb(build))), BOTTLE);
});

test('a quantised model with meshopt compression is the same model', async () => {
  const file = await writeGlb(bottle(3, [5, 5, 5]), { isCompressed: true });
  assert.deepEqual(inspect(Uint8Array.from(file).buffer).extensionsRequired.sort(), [
    'EXT_meshopt_compression',
    'KHR_mesh_quantization',
  ]);
  assert.deepEqual(summaryOf(await load(file)), BOTTLE);
});

test('a mirrored part faces outward', async () => {
  const { parts } = await load(await writeGlb(({ part }) => [part(null).setScale([-1, 1, 1])]));
  const { index, attributes } = parts[0].geometry;
  for (const face of range(12)) {
    const corners = index.array.slice(3 * face, 3 * face + 3);
    const triangle = new Triangle().setFromAttributeAndIndices(attributes.position, ...corners);
    const normal = new Vector3().fromBufferAttribute(attributes.normal, corners[0]);
    assert.ok(triangle.getNormal(new Vector3()).dot(normal) > 0.99);
    assert.ok(triangle.a.dot(normal) > 0);
  }
});

const instanced =
  (copies, geometry) =>
  ({ document, accessor, part, paint }) => {
    const places = accessor('VEC3', Float32Array.from(range(copies).flatMap((copy) => [4 * copy, 0, 0])));
    const batch = document
      .createExtension(EXTMeshGPUInstancing)
      .createInstancedMesh()
      .setAttribute('TRANSLATION', places);
    return [part(paint(0, 1, 0), geometry).setExtension('EXT_mesh_gpu_instancing', batch)];
  };

test('instances, a mesh with no index or normals, and glass all load', async () => {
  const bare = new BoxGeometry(2, 2, 2).toNonIndexed().deleteAttribute('normal');
  assert.deepEqual(summaryOf(await load(await writeGlb(instanced(2, bare)))), [
    ['00ff00', 24, [-1.04, -0.35, -0.35], [1.04, 0.35, 0.35]],
  ]);
  const glass = await writeGlb(({ document, part, paint }) => {
    const clear = document
      .createExtension(KHRMaterialsTransmission)
      .createTransmission()
      .setTransmissionFactor(1);
    return [part(paint(1, 1, 1).setExtension('KHR_materials_transmission', clear))];
  });
  const [{ material }] = (await load(glass)).parts;
  assert.deepEqual([material.transmission, material.transparent, material.opacity], [0, true, 0.4]);
});

test('a model that cannot be used is refused with its cause', async () => {
  const good = await writeGlb(bottle());
  const requiring = (name) =>
    editGlb(good, (json) => (json.extensionsUsed = json.extensionsRequired = [name]));
  const cases = [
    [(response) => response.writeHead(404).end(), /HTTP 404/],
    [(response) => response.destroy(), /could not be fetched .*CORS/],
    ['', /is not a \.glb/],
    ['<!doctype html><title>Sign in</title>', /is not a \.glb/],
    ['{ "asset": { "version": "2.0" } }', /is not a \.glb/],
    [good.subarray(0, 8), /cut short/],
    [good.subarray(0, -100), /cut short/],
    [Buffer.from(good).fill(1, 4, 5), /is not glTF 2\.0/],
    [Buffer.from(good).fill('?', 30, 60), /is damaged/],
    [editGlb(good, (json) => (json.bufferViews[0].byteOffset = 1e6)), /is damaged/],
    [editGlb(good, (json) => (json.nodes[0].children = json.scenes[0].nodes)), /is damaged/],
    [requiring('KHR_draco_mesh_compression'), /Draco/],
    [requiring('KHR_texture_basisu'), /KTX2/],
    [requiring('KHR_materials_pbrSpecularGlossiness'), /extension KHR_materials_pbrSpecularGlossiness/],
    [editGlb(good, (json) => (json.buffers[0].uri = 'can.bin')), /another file, can\.bin/],
    [editGlb(good, (json) => (json.images = [{ uri: 'label.png' }])), /another file, label\.png/],
    [await writeGlb(({ document }) => [document.createNode()]), /has no triangles/],
    [await writeGlb(({ part }) => [part(null).setScale([0, 0, 0])]), /has no size/],
    [await writeGlb(instanced(1667)), /has 20,004 triangles, over the limit of 20,000/],
  ];
  for (const [file, cause] of cases) assert.match(await load(file), cause);
});

test('the limits are 5 MB and 20,000 triangles, and a larger file is not read to its end', async () => {
  const full = await writeGlb(({ part }) => [part(null, new PlaneGeometry(2, 2, 100, 100))]);
  const padded = editGlb(full, (json) => (json.extras = { notes: '' }));
  const largest = editGlb(full, (json) => (json.extras = { notes: ' '.repeat(5_000_000 - padded.length) }));
  assert.equal(largest.length, 5_000_000);
  assert.equal(summaryOf(await load(largest))[0][1], 20_000);
  assert.equal(
    await load((response) => response.write(Buffer.concat([largest, Buffer.of(0)]))),
    'is over 5 MB',
  );
});

test('each of the demo’s cans has a label, and is light enough to fill a board', () => {
  for (const { name } of FLAVOURS) {
    const json = inspect(Uint8Array.from(readFileSync(fromRoot('demo/fizzwick', `${name}.glb`))).buffer);
    const corners = json.meshes.map(({ primitives }) => json.accessors[primitives[0].indices].count);
    assert.equal(json.images.length, 1);
    assert.ok(corners.reduce((sum, count) => sum + count) / 3 < 500);
  }
});
