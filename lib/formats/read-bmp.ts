import { decode } from 'bmp-ts';
import { requireImageSize } from './format-error';
import type { Raster } from './raster';

const PLAIN_HEADER_BYTES = 40;
const MAX_PALETTE = 256;
/** Where the header's fields lie in the file. */
const AT = { headerBytes: 14, width: 18, height: 22, bits: 28, compression: 30, colors: 46 };
/** None, two of run lengths, and two of channel masks. The others embed a PNG or JPEG. */
const COMPRESSIONS = [0, 1, 2, 3, 6];

export function readBmp(bytes: Uint8Array): Raster {
  const file = Buffer.from(bytes);
  const compression = file.readUInt32LE(AT.compression);
  if (file.readUInt32LE(AT.headerBytes) < PLAIN_HEADER_BYTES) throw new Error('An OS/2 bitmap.');
  if (!COMPRESSIONS.includes(compression)) throw new Error('An unknown compression.');
  requireImageSize(file.readInt32LE(AT.width), Math.abs(file.readInt32LE(AT.height)));

  // Without a palette, bmp-ts would still read one, and would obey masks that are not in use.
  if (file.readUInt16LE(AT.bits) > 8) {
    file.writeUInt32LE(0, AT.colors);
    if (compression === 0) file.writeUInt32LE(PLAIN_HEADER_BYTES, AT.headerBytes);
  }
  if (file.readUInt32LE(AT.colors) > MAX_PALETTE) throw new Error('Too many colours.');

  const { width, height, data: decoded } = decode(file, { toRGBA: true });
  const data = new Uint8Array(decoded);
  let hasAlpha = false;
  for (let at = 3; at < data.length; at += 4) hasAlpha ||= data[at] > 0;
  if (!hasAlpha) for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return { width, height, data };
}
