/** Decides, from frame lengths alone, how many pixels the device can afford. Pure. */

export interface Governor {
  /** The highest pixel ratio to draw at. */
  readonly ceiling: number;
  /** Even the lowest ratio ran long. */
  readonly isSlow: boolean;
  /** The spell of frames now being judged. */
  readonly spell: { ms: number; frames: number; longFrames: number };
}

/** Below 1 the 2D painter looks better. */
const PIXEL_RATIOS = [2, 1.5, 1] as const;
/** Clear of 33 ms, since a phone that saves power gives a steady 30 Hz however fast its GPU is. */
const LONG_FRAME_MS = 38;
const SPELL_MS = 1500;
/** A stall counts for no more than this, so that a few cannot fill a spell. */
const MOST_MS_A_FRAME = 100;

export const FRESH_GOVERNOR: Governor = {
  ceiling: PIXEL_RATIOS[0],
  isSlow: false,
  spell: { ms: 0, frames: 0, longFrames: 0 },
};

/** `screenRatio` is the ratio that would be drawn at with no ceiling. A frame of no length is not judged. */
export function govern(governor: Governor, frameMs: number, screenRatio: number): Governor {
  if (!frameMs || governor.isSlow) return governor;
  const ms = governor.spell.ms + Math.min(frameMs, MOST_MS_A_FRAME);
  const frames = governor.spell.frames + 1;
  const longFrames = governor.spell.longFrames + Number(frameMs > LONG_FRAME_MS);
  if (ms < SPELL_MS) return { ...governor, spell: { ms, frames, longFrames } };

  const next = { ...governor, spell: FRESH_GOVERNOR.spell };
  if (longFrames <= frames / 2) return next;
  const lower = PIXEL_RATIOS.find((ratio) => ratio < Math.min(governor.ceiling, screenRatio));
  return lower ? { ...next, ceiling: lower } : { ...next, isSlow: true };
}
