/** The environment of `3d-physical`: lights, and a lit wall for jelly to refract. */
import { DirectionalLight, Group, HemisphereLight, Mesh, PlaneGeometry, ShaderMaterial } from 'three';

type Lamp = [intensity: number, x: number, y: number, z: number];

/** They put their highlights where the matcap has its window, spark and bounce. */
const LAMPS: Record<string, Lamp> = {
  windowLeft: [0.45, -0.69, 0.72, 0.05],
  windowMiddle: [0.6, -0.57, 0.82, 0.02],
  windowRight: [0.45, -0.44, 0.89, 0.03],
  spark: [0.2, -0.95, 0.3, -0.07],
  bounce: [0.02, 0.45, -0.75, -0.48],
};

export function createLights(): Group {
  const lights = new Group().add(new HemisphereLight('#fff', '#ffe9e0', 2.1));
  for (const [, [intensity, ...position]] of Object.entries(LAMPS)) {
    const lamp = new DirectionalLight('#fff', intensity);
    lamp.position.set(...position);
    lights.add(lamp);
  }
  return lights;
}

const WALL_VERTEX = `
varying vec2 vPlace;
void main() {
  vPlace = position.xy / vec2(projectionMatrix[0][0], projectionMatrix[1][1]);
  gl_Position = vec4(position.xy, 0.0, 1.0);
}
`;

/** Soft dapples, which each jelly bends its own way as it moves across them. */
const WALL_FRAGMENT = `
varying vec2 vPlace;
void main() {
  vec2 wave = sin(vPlace * 5.0 + 1.3 * sin(vPlace.yx * 3.1));
  gl_FragColor = vec4(vec3(0.55 + 0.85 * smoothstep(-0.5, 0.9, wave.x * wave.y)), 1.0);
}
`;

export function createWall(): Mesh<PlaneGeometry, ShaderMaterial> {
  const wall = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({ vertexShader: WALL_VERTEX, fragmentShader: WALL_FRAGMENT, depthWrite: false }),
  );
  wall.frustumCulled = false;
  // It is drawn only into the picture that transmission reads, so the canvas stays clear between candies.
  wall.onBeforeRender = (renderer): void =>
    wall.geometry.setDrawRange(0, renderer.getRenderTarget() ? Infinity : 0);
  return wall;
}
