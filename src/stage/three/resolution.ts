/** Adaptive resolution: picks the highest pixel ratio that the device can sustain, from frame lengths alone. */
import type { Box, Surface } from '../surface.js';

export interface Resolution {
  /** The highest pixel ratio to draw at. */
  readonly maxPixelRatio: number;
  /** Even the lowest ratio ran long. */
  readonly isSlow: boolean;
  /** The frames measured since the last decision. */
  readonly sample: { ms: number; frames: number; longFrames: number };
}

/** Below 1 the 2D painter looks better. */
const PIXEL_RATIOS = [2, 1.5, 1] as const;
/** Clear of 33 ms, since a phone that saves power gives a steady 30 Hz however fast its GPU is. */
const LONG_FRAME_MS = 38;
const SAMPLE_MS = 1500;
/** A stall counts for no more than this, so that a few cannot fill a sample. */
const MAX_FRAME_MS = 100;

export const FULL_RESOLUTION: Resolution = {
  maxPixelRatio: PIXEL_RATIOS[0],
  isSlow: false,
  sample: { ms: 0, frames: 0, longFrames: 0 },
};

/** The pixels of a canvas that covers `window`. */
export function canvasSize(
  { scale, pixelRatio }: Surface,
  window: Box,
  { maxPixelRatio } = FULL_RESOLUTION,
): Pick<Box, 'width' | 'height'> {
  const pixelsInUnit = scale * Math.min(1, maxPixelRatio / pixelRatio);
  return {
    width: Math.max(1, Math.floor(window.width * pixelsInUnit)),
    height: Math.max(1, Math.floor(window.height * pixelsInUnit)),
  };
}

/** `screenRatio` is the ratio that would be drawn at with no limit. A frame of no length is ignored. */
export function adaptResolution(resolution: Resolution, frameMs: number, screenRatio: number): Resolution {
  if (!frameMs || resolution.isSlow) return resolution;
  const ms = resolution.sample.ms + Math.min(frameMs, MAX_FRAME_MS);
  const frames = resolution.sample.frames + 1;
  const longFrames = resolution.sample.longFrames + Number(frameMs > LONG_FRAME_MS);
  if (ms < SAMPLE_MS) return { ...resolution, sample: { ms, frames, longFrames } };

  const next = { ...resolution, sample: FULL_RESOLUTION.sample };
  if (longFrames <= frames / 2) return next;
  const lower = PIXEL_RATIOS.find((ratio) => ratio < Math.min(resolution.maxPixelRatio, screenRatio));
  return lower ? { ...next, maxPixelRatio: lower } : { ...next, isSlow: true };
}
