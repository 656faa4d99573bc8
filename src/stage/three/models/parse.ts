/** Turns a `.glb` into a three.js scene. */
import { CanvasTexture, type Object3D, type Texture } from 'three';
import { GLTFLoader, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { inspect, type Gltf } from './inspect.js';
import { Refusal } from './refusal.js';

/** A candy is seldom 200 pixels wide, and a product's 4096-pixel texture would take 90 MB of a phone's GPU. */
const LARGEST_TEXTURE = 512;

/** The decoder compiles its WebAssembly as it is imported, so only a file that needs it asks that of a page's CSP. */
async function loadMeshopt(): Promise<NonNullable<GLTFLoader['meshoptDecoder']>> {
  try {
    const { MeshoptDecoder } = await import('three/addons/libs/meshopt_decoder.module.js');
    await MeshoptDecoder.ready;
    return MeshoptDecoder;
  } catch {
    throw new Refusal("uses meshopt compression, which needs 'wasm-unsafe-eval' in the page's script-src");
  }
}

/** Decodes from the bytes. The loader's own way fetches a `blob:` URL, which a page's CSP would have to allow. */
async function decodeImage(parser: GLTFParser, index: number): Promise<Texture> {
  const { uri, bufferView, mimeType } = (parser.json as Gltf).images![index]!;
  const blob = uri
    ? await (await fetch(uri)).blob()
    : new Blob([await parser.getDependency('bufferView', bufferView!)], { type: mimeType });
  const image = await createImageBitmap(blob, { colorSpaceConversion: 'none' });
  const canvas = document.createElement('canvas');
  canvas.width = Math.min(image.width, LARGEST_TEXTURE);
  canvas.height = Math.min(image.height, LARGEST_TEXTURE);
  const context = canvas.getContext('2d')!;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  image.close();
  return Object.assign(new CanvasTexture(canvas), { anisotropy: 4 });
}

export async function parse(file: ArrayBuffer): Promise<Object3D> {
  const { extensionsUsed = [] } = inspect(file);
  const loader = new GLTFLoader();
  if (extensionsUsed.some((name) => name.endsWith('meshopt_compression')))
    loader.setMeshoptDecoder(await loadMeshopt());
  let hasBadImage = false;
  loader.register((parser) => {
    // The loader goes on without a texture that fails, which would show the product with no label.
    parser.loadImageSource = (index): Promise<Texture> =>
      decodeImage(parser, index).catch((error: unknown) => {
        hasBadImage = true;
        throw error;
      });
    // An instance is turned in the shader, which works its tangents out afresh.
    for (const { primitives } of (parser.json as Gltf).meshes!)
      for (const { attributes } of primitives) delete attributes.TANGENT;
    return { name: 'embedded-images' };
  });
  const { scene } = await loader.parseAsync(file, '');
  if (hasBadImage) throw new Refusal('has a texture that could not be decoded');
  return scene;
}
