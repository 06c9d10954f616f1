import { type CubLevel, parseCub } from './cub';
import { FormatError } from './format-error';
import { type Heightmap, heightsOf } from './heightmap';
import { type JpegWasm, readJpeg } from './jpeg';
import { readPng } from './png';
import { type Raster, type RgbaImage, toEightBits } from './raster';
import { readBmp } from './read-bmp';
import { parseXpm } from './xpm';

// From a file's bytes to what it holds, or a FormatError. The site and the command both start here.

const IMAGE_FORMATS = [
  { format: 'PNG', signature: [0x89, 0x50, 0x4e, 0x47], read: readPng },
  { format: 'BMP', signature: [0x42, 0x4d], read: readBmp },
  { format: 'JPEG', signature: [0xff, 0xd8, 0xff], read: readJpeg },
];

/** Pictures are known by their first bytes, since one is often renamed rather than converted. */
const formatOf = (bytes: Uint8Array) =>
  IMAGE_FORMATS.find(({ signature }) => signature.every((byte, at) => bytes[at] === byte));

async function readRaster(bytes: Uint8Array, jpegWasm: JpegWasm): Promise<Raster> {
  const known = formatOf(bytes);
  if (!known) throw new FormatError('unknown-format');
  try {
    return await known.read(bytes, jpegWasm);
  } catch (error) {
    if (error instanceof FormatError) throw error;
    throw new FormatError('damaged-image', null, { format: known.format });
  }
}

export const readCub = (bytes: Uint8Array): CubLevel => parseCub(new TextDecoder().decode(bytes));

export async function readTexture(bytes: Uint8Array, jpegWasm: JpegWasm): Promise<RgbaImage> {
  if (formatOf(bytes)) return toEightBits(await readRaster(bytes, jpegWasm));
  // XPM counts bytes, not letters.
  return parseXpm(new TextDecoder('latin1').decode(bytes));
}

export async function readHeightmap(bytes: Uint8Array, jpegWasm: JpegWasm): Promise<Heightmap> {
  return heightsOf(await readRaster(bytes, jpegWasm));
}
