/** Warns of a brand's image for a kind that the run never uses. */
import { kebabCase } from '../../core/settings.js';
import type { CandyHost } from './manager-3d.js';
import { CANDY_IMAGES } from './settings.js';

/** The last one told of each element, since its view is made again and again. */
const warned = new WeakMap<CandyHost, string>();

export function warnOfUnseenImage(host: CandyHost, kinds: number): void {
  const attribute = kebabCase(CANDY_IMAGES.slice(kinds).find((name) => host.look[name]) ?? '');
  if (attribute && attribute !== warned.get(host))
    host.warn({ message: `${attribute} is set but never appears: raise candy-kinds.`, attribute });
  warned.set(host, attribute);
}
