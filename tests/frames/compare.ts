import { readFileSync } from 'node:fs';
import path from 'node:path';
import { decodePng } from '../../lib/formats/png';

/** Counts as frames.json's conventions say. */
export function differingPixels(picture, dir, { file, tolerance }) {
  const reference = decodePng(readFileSync(path.join(dir, file)));
  if (picture.width !== reference.width || picture.height !== reference.height) return Infinity;
  let count = 0;
  for (let at = 0; at < reference.data.length; at += 4) {
    const off = (i) => Math.abs(picture.data[i] - reference.data[i]) > tolerance.channelThreshold;
    if (off(at) || off(at + 1) || off(at + 2)) count++;
  }
  return count;
}
