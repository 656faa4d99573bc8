/** Says what to do with a file that is a picture, but not one that browsers show. */

const EXPORT = 'Export it as SVG or PNG';
const FORMATS: [signature: RegExp, what: string, remedy: string][] = [
  [
    /^.{4}ftyp(hei[cxms]|hev[cx]|mif1|msf1)/s,
    'a HEIC photo',
    'Export it as JPEG, or on an iPhone choose Settings, Camera, Formats, Most Compatible',
  ],
  [/^(II[*+]\0|MM\0[*+]|.{4}ftypcrx)/s, 'a TIFF or a camera’s raw photo', 'Export it as JPEG or PNG'],
  [/^8BPS/, 'a Photoshop file', 'Export it as PNG'],
  [/^%PDF/, 'a PDF or Illustrator file', EXPORT],
  [/^(%!PS|\xc5\xd0\xd3\xc6)/, 'an EPS file', EXPORT],
  [/^BM.{4}\0{4}/s, 'a BMP picture', 'Save it as PNG'],
  [/^(\xff\n|\0{3}\fJXL )/, 'a JPEG XL picture', 'Export it as JPEG or PNG'],
  [/^glTF/, 'a 3D model', 'Drop it on a field under “3D models”, in a candy game'],
  [/^PK/, 'a zip archive or an office document', 'Take the pictures out of it first'],
];

/** The message follows the file's name. */
export function formatProblem(bytes: Uint8Array): string {
  const head = String.fromCharCode(...bytes.subarray(0, 16));
  const [, what, remedy] = FORMATS.find(([signature]) => signature.test(head)) ?? [];
  return what
    ? `is ${what}, which players’ browsers cannot show as a picture. ${remedy}.`
    : 'is not a PNG, JPEG, WebP or SVG image, or it is damaged.';
}
