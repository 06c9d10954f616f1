import type { Image } from '../engine/types';

export interface PictureTolerance {
  /** How far red, green or blue may be off, of 255. By default 8. */
  channel?: number;
  /** The share of the drawn pixels that may differ. By default 0.02. */
  share?: number;
  /** Compares only x, y, width, height, in pixels from the bottom left. */
  region?: [x: number, y: number, width: number, height: number];
}

export interface Comparison {
  matches: boolean;
  differing: number;
  /** The target's pixels that are not its commonest colour, which is taken as its background. */
  drawn: number;
  allowed: number;
  /** 1 for each differing pixel, top row first. */
  mask: Uint8Array;
}

/** Compares two pictures of one size. */
export function comparePictures(
  actual: Image,
  target: Image,
  tolerance: PictureTolerance = {},
): Comparison {
  const { width, height } = target;
  const { channel = 8, share = 0.02, region = [0, 0, width, height] } = tolerance;
  const mask = new Uint8Array(width * height);
  const counts = new Map<number, number>();
  let differing = 0;
  let total = 0;
  let commonest = 0;
  for (let y = Math.max(region[1], 0); y < Math.min(region[1] + region[3], height); y++) {
    for (let x = Math.max(region[0], 0); x < Math.min(region[0] + region[2], width); x++) {
      const pixel = (height - 1 - y) * width + x;
      let color = 0;
      for (let at = pixel * 4; at < pixel * 4 + 3; at++) {
        color = (color << 8) | target.data[at];
        if (Math.abs(actual.data[at] - target.data[at]) > channel) mask[pixel] = 1;
      }
      const count = (counts.get(color) ?? 0) + 1;
      counts.set(color, count);
      commonest = Math.max(commonest, count);
      differing += mask[pixel];
      total++;
    }
  }
  const drawn = total - commonest;
  const allowed = Math.floor(drawn * share);
  return { matches: differing <= allowed, differing, drawn, allowed, mask };
}
