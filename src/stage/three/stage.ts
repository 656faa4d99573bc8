/** One element's pieces in 3D: when it holds a WebGL context, its models and the layer above it. */
import { removeNode } from '../../browser/remove-node.js';
import type { StyledSet } from '../candy/candy.js';
import type { FallbackReason, Stage3d, Stage3dHost } from '../candy/painter-3d.js';
import type { Context } from '../paint.js';
import { addLayer, beginLayer } from '../surface.js';
import { createPainter3d } from './create-painter.js';
import { shapesOf } from './kind.js';
import { createModelStore } from './model-store.js';
import type { Painter } from './painter.js';
import { buildNextShape } from './solids.js';

const REASONS: Record<FallbackReason, string> = {
  crowded: 'four games on this page already use WebGL',
  lost: 'WebGL2 is missing or its context was lost',
  slow: 'frames ran long',
  image: 'a candy image has no CORS headers',
};

export function createStage3d(host: Stage3dHost, warn: (reason: string) => void): Stage3d {
  const { surface, look, redraw } = host;
  const top = addLayer(surface);
  let painter: Painter | undefined;
  let dressed: StyledSet | undefined;
  let fallbackReason: FallbackReason | undefined;
  let requested = look.renderer;
  const models = createModelStore(host, () => dressed && painter?.setModels(models.of(dressed)));

  function releasePainter(): undefined {
    painter?.dispose();
    painter = dressed = undefined;
  }

  function onGone(reason: FallbackReason): undefined {
    painter = dressed = undefined;
    fallbackReason = reason;
    warn(REASONS[reason]);
    redraw();
  }

  function createPainter({ window }: StyledSet, isPlaying: boolean): undefined {
    const made = createPainter3d({ surface, isPlaying, onReady: redraw, onGone }, window);
    if (typeof made === 'string') return onGone(made);
    painter = made;
    // Layers share a z-index, so the later one in the DOM is in front.
    surface.root.append(top);
    redraw();
  }

  /** Making a context, building a shape, dressing the candies and first drawing them are slow, so each has its own frame. */
  function painterFor(set: StyledSet | undefined, isPlaying: boolean): Painter | undefined {
    const { renderer } = look;
    if (renderer !== requested || (fallbackReason === 'crowded' && isPlaying)) fallbackReason = undefined;
    requested = renderer;
    if (fallbackReason || !set) return releasePainter();

    if (!painter) return createPainter(set, isPlaying);
    if (!dressed && buildNextShape(set.candies.flatMap((candy) => shapesOf(candy, set.finish))))
      return void redraw();
    if (set !== dressed) {
      dressed = set;
      painter.dress(set, renderer === '3d-physical' ? renderer : '3d', renderer === 'auto');
      painter?.setModels(models.of(set));
    }
    return painter;
  }

  return {
    draw(context, set, pieces, frameMs, delta = frameMs / 1000): Context | undefined {
      const around = { delta, isStill: host.reducedMotion || host.palette?.isPlain, board: context };
      const isDrawn = !!painterFor(set, frameMs > 0)?.draw(pieces, frameMs, around);
      if (top.hidden === isDrawn) top.hidden = !isDrawn;
      return isDrawn ? beginLayer(surface, top) : undefined;
    },
    dispose(): void {
      releasePainter();
      models.dispose();
      removeNode(top);
    },
  };
}
