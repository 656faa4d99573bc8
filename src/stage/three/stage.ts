/** One element's pieces in 3D: when it holds a WebGL context, the shadows below it and the layer above it. */
import { removeNode } from '../../browser/remove-node.js';
import type { StyledSet } from '../candy/candy.js';
import { poseOf, shadowArt } from '../candy/painter-2d.js';
import type { FallbackReason, Painter3d, Stage3d, Stage3dHost } from '../candy/painter-3d.js';
import type { Context } from '../paint.js';
import { createSprite, type Sprite } from '../sprite.js';
import { addLayer, beginLayer } from '../surface.js';
import { createPainter3d } from './create-painter.js';

const REASONS: Record<FallbackReason, string> = {
  crowded: 'four games on this page already use WebGL',
  lost: 'WebGL2 is missing or its context was lost',
  slow: 'frames ran long',
  image: 'a candy image has no CORS headers',
};

export function createStage3d(host: Stage3dHost, warn: (reason: string) => void): Stage3d {
  const { surface, look, redraw } = host;
  const top = addLayer(surface);
  let painter: Painter3d | undefined;
  let dressed: { set: StyledSet; shadow: Sprite } | undefined;
  let fallbackReason: FallbackReason | undefined;
  let requested = look.renderer;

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

  function painterFor(set: StyledSet | undefined, isPlaying: boolean): Painter3d | undefined {
    const { renderer } = look;
    if (renderer !== requested || (fallbackReason === 'crowded' && isPlaying)) fallbackReason = undefined;
    requested = renderer;
    if (fallbackReason || !set) return releasePainter();

    const made = painter ?? createPainter3d({ surface, isPlaying, onReady: redraw, onGone });
    if (typeof made === 'string') return onGone(made);
    painter = made;
    // Layers share a z-index, so the later one in the DOM is in front.
    if (top.nextSibling) surface.root.append(top);
    if (set !== dressed?.set) {
      dressed = { set, shadow: createSprite(shadowArt, set.size, surface.scale / 2) };
      made.dress(set, renderer === '3d-physical' ? renderer : '3d', renderer === 'auto');
    }
    return painter;
  }

  return {
    draw(context, set, pieces, frameMs): Context | undefined {
      const isDrawn = !!painterFor(set, frameMs > 0)?.draw(pieces, frameMs);
      if (top.hidden === isDrawn) top.hidden = !isDrawn;
      if (!isDrawn || !dressed) return undefined;
      for (const piece of pieces)
        if (!dressed.set.candies[piece.kind - 1]!.art) dressed.shadow(context, poseOf(piece));
      return beginLayer(surface, top);
    },
    dispose(): void {
      releasePainter();
      removeNode(top);
    },
  };
}
