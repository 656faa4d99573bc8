/** A value that swings about its target and settles. */

export interface Spring {
  value: number;
  speed: number;
}

/** `frequency` is in radians a second. A swing shrinks by `damping` times its size each second. */
export interface Stiffness {
  frequency: number;
  damping: number;
}

export const createSpring = (): Spring => ({ value: 0, speed: 0 });

/** The exact solution, so that a long frame cannot make it unstable. */
export function swing(spring: Spring, target: number, delta: number, stiffness: Stiffness): number {
  const { frequency, damping } = stiffness;
  const [cos, sin] = [Math.cos(frequency * delta), Math.sin(frequency * delta)];
  const decay = Math.exp(-damping * delta);
  const offset = spring.value - target;
  const quadrature = (spring.speed + damping * offset) / frequency;
  const swung = decay * (offset * cos + quadrature * sin);
  spring.speed = decay * frequency * (quadrature * cos - offset * sin) - damping * swung;
  return (spring.value = target + swung);
}
