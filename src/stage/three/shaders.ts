/** The GLSL that shapes and colours a built-in candy, in `3d` and `3d-physical`. Colours are sRGB, as on a 2D canvas. */
import { GLOW_WHITENESS } from '../candy/candy.js';
import { BLEED } from '../sprite.js';
import { BULGE } from './contacts.js';
import { LIGHT_FRAGMENT, LIGHT_VERTEX } from './lighting.js';

const SHARED = `
varying vec4 vSpin;
varying float vGlow;
vec3 rotate(vec4 by, vec3 point) { return point + 2.0 * cross(by.xyz, cross(by.xyz, point) + by.w * point); }
vec3 unrotate(vec4 by, vec3 point) { return rotate(vec4(-by.xyz, by.w), point); }
`;

/** For every instance, a brand's model too. `pose` is its glow, decal, sway and ripple, and `spin` a quaternion. */
export const SOLID_VERTEX = `${SHARED}${LIGHT_VERTEX}
attribute vec4 pose, spin;
void passPose() {
  vSpin = spin;
  vGlow = pose.x * ${GLOW_WHITENESS};
  passLight(instanceMatrix[3].xy);
}
`;

export const SOLID_FRAGMENT = SHARED + LIGHT_FRAGMENT;

const CANDY_VARYINGS = `
varying vec3 vObject, vFacing;
varying vec4 vPaint;
varying vec2 vOffset, vScreen;
uniform bool isBall, isJelly;
uniform float decalCount;
`;

/** A jelly is the smooth intersection of a ball and the half-spaces of its contacts, by a high power of each distance. */
export const CANDY_VERTEX = `${SOLID_VERTEX}${CANDY_VARYINGS}
attribute vec2 paint;
attribute vec4 contacts0, contacts1, contacts2;
void press(vec2 contact, inout float sum, inout vec3 gradient) {
  float depth = max(0.001, dot(normal.xy, contact)), power = pow(depth, 11.0);
  sum += power * depth;
  gradient.xy += power * contact;
}
vec3 shapeCandy() {
  passPose();
  vec3 point = isBall ? position : rotate(spin, position);
  vFacing = isBall ? normal : rotate(spin, normal);
  float pressure = 0.0;
  if (isJelly) {
    float unpressed = ${BULGE ** -12}, sum = unpressed;
    vec3 gradient = normal * sum;
    press(contacts0.xy, sum, gradient); press(contacts0.zw, sum, gradient);
    press(contacts1.xy, sum, gradient); press(contacts1.zw, sum, gradient);
    press(contacts2.xy, sum, gradient); press(contacts2.zw, sum, gradient);
    pressure = 1.0 - unpressed / sum;
    point *= pow(sum, -1.0 / 12.0);
    vFacing = normalize(gradient);
    float wave = pose.w * (3.0 * normal.x * normal.x - normal.y * normal.y) * normal.y;
    point.xy *= 1.0 + wave;
    point.x += pose.z * (0.5 + 0.5 * point.y) * (0.5 + 0.5 * point.y) * 1.6;
    vFacing.xy += vec2(pose.z * normal.y, 2.0 * wave) * normal.z;
  }
  vObject = isBall ? unrotate(spin, position) : position;
  vPaint = vec4(isBall ? vObject.xy : paint, pose.y, pressure);
  vOffset = point.xy;
  vScreen = (projectionMatrix * modelViewMatrix * instanceMatrix[3]).xy * 0.5 + 0.5;
  return point;
}
`;

/** `grain` is how much light passes through it, how blurred its gloss is, how sugared it is and how faceted inside. */
export const CANDY_FRAGMENT = `${SOLID_FRAGMENT}${CANDY_VARYINGS}
uniform sampler2D decals;
uniform vec3 colorTone, shadeTone, glowTone;
uniform vec4 grain;
struct Candy { vec3 normal; vec3 color; vec4 decal; float inner; float shade; };

vec4 readDecal(vec2 shift, float blur) {
  vec2 uv = clamp((vPaint.xy + shift) * ${0.5 / BLEED} + 0.5, 0.01, 0.99);
  float index = decalCount > 1.0 ? floor(vPaint.z + 0.5) : 0.0;
  vec4 decal = texture2D(decals, vec2((uv.x + index) / max(decalCount, 1.0), uv.y), blur);
  return index >= decalCount || (isJelly && vObject.z < 0.0) ? vec4(0.0) : decal;
}
vec3 scatter(vec3 cell) {
  cell = fract(cell * vec3(0.1031, 0.1030, 0.0973));
  cell += dot(cell, cell.yxz + 33.33);
  return fract((cell.xxy + cell.yxx) * cell.zyx) - 0.5;
}
Candy readCandy() {
  vec3 facing = normalize(vFacing), key = keyLight();
  vec4 decal = readDecal(vec2(0.0), -0.5);
  float beside = readDecal(unrotate(vSpin, vec3(key.xy, 0.0)).xy * 0.075, 0.5).a;
  vec3 normal = facing;
  if (grain.z > 0.0) normal = normalize(normal + grain.z * scatter(floor(vObject * 11.0 + 40.0)));

  float inner = smoothstep(-0.25, 0.85, dot(facing.xy, -normalize(key.xy))) * smoothstep(0.0, 0.5, facing.z);
  float shade = 1.0 - smoothstep(-0.5, isBall ? 0.7 : 0.55, dot(normal, key));
  shade = mix(shade, 0.8 * (1.0 - inner) * (1.0 - smoothstep(0.25, 1.05, facing.z)), grain.x * (1.0 - decal.a));
  if (grain.w > 0.0) {
    vec3 deep = vObject + 0.9 * unrotate(vSpin, refract(vec3(0.0, 0.0, -1.0), facing, 0.55));
    vec3 facet = scatter(vec3(floor(atan(deep.x, deep.z) * 1.91), floor(deep.y * 2.2), 3.0) + 20.0);
    float caught = sin(7.0 * facet.x + 4.0 * dot(facing, key));
    inner = mix(inner, max(caught, 0.0), 0.75) * 0.7;
    shade = mix(shade, max(-caught, 0.0), 0.6);
  }
  // A pattern stands proud: it has a lit edge, and shades what is beside it.
  shade += 0.55 * max(beside - decal.a, 0.0) + 0.55 * vPaint.w * vPaint.w * (1.0 - facing.z) * (1.0 - facing.z);
  decal.rgb += 0.15 * decal.a * max(decal.a - beside, 0.0);
  return Candy(normal, colorTone * (1.0 - decal.a) + decal.rgb, decal, inner * grain.x * (1.0 - decal.a), min(shade, 1.0));
}
vec3 shaded(Candy candy) {
  vec3 dark = mix(shadeTone * 0.8, candy.color * mix(colorTone, vec3(isJelly ? 0.95 : 0.72), 0.8), candy.decal.a);
  float lit = 0.42 * (1.0 - candy.decal.a) * (1.0 - float(isBall)) * smoothstep(0.4, 1.0, dot(candy.normal, keyLight()));
  return mix(mix(candy.color, dark, candy.shade), glowTone, max(candy.inner, lit));
}
vec3 glossed(vec3 color, Candy candy) {
  float edge = (1.0 - candy.normal.z) * (1.0 - candy.normal.z);
  vec3 gloss = studio(candy.normal, grain.y) * mix(1.0 - 0.6 * candy.decal.a * float(isJelly), 1.15, edge);
  // A flat side seldom mirrors the window, so it takes a wider sheen.
  if (!isBall) gloss += 0.55 * smoothstep(0.9, 1.0, dot(candy.normal, normalize(keyLight() + vec3(0.0, 0.0, 1.0))));
  color += (glowTone * 0.6 + 0.25) * (backLight(candy.normal) * (1.0 - 0.6 * vPaint.w) + flashLight(candy.normal));
  return 1.0 - (1.0 - min(color, 1.0)) * (1.0 - min(gloss, 1.0)) * (1.0 - vGlow);
}
`;

export const MATCAP_VERTEX = `${CANDY_VERTEX}
void main() {
  gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(shapeCandy(), 1.0);
}
`;

/** A picture is a decal with no candy under it. */
export const MATCAP_FRAGMENT = `${CANDY_FRAGMENT}
uniform bool isPicture;
void main() {
  if (isPicture) {
    vec4 picture = readDecal(vec2(0.0), -0.5);
    if (picture.a < 0.02) discard;
    gl_FragColor = vec4(mix(picture.rgb, vec3(picture.a), vGlow), picture.a);
  } else {
    Candy candy = readCandy();
    gl_FragColor = vec4(glossed(shaded(candy), candy), 1.0);
  }
}
`;
