import { convertIndexedToRgb, decode, encode } from 'fast-png';

/** Four bytes a pixel with straight alpha, top row first. */
export interface RgbaImage {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** Decodes without a canvas, which would premultiply alpha and apply colour profiles. */
export function decodePng(bytes: Uint8Array): RgbaImage {
  const png = decode(bytes);
  const { width, height, depth } = png;
  const greys = Array.from({ length: depth < 8 ? 2 ** depth : 0 }, (_, level) =>
    Array<number>(3).fill((level * 255) / (2 ** depth - 1)),
  );
  const palette = depth < 8 || png.channels === 1 ? (png.palette ?? greys) : [];
  const samples = palette.length > 0 ? convertIndexedToRgb({ ...png, palette }) : png.data;
  const channels = samples.length / (width * height);
  const colors = channels < 3 ? 1 : 3;
  const shift = depth === 16 ? 8 : 0;
  const data = new Uint8Array(width * height * 4);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const from = pixel * channels;
    let keyed = png.transparency?.length === colors;
    for (let channel = 0; channel < 3; channel++) {
      const sample = samples[from + (channel % colors)];
      keyed &&= sample === png.transparency?.[channel % colors];
      data[pixel * 4 + channel] = sample >> shift;
    }
    const opacity = channels > colors ? samples[from + colors] >> shift : 255;
    data[pixel * 4 + 3] = keyed ? 0 : opacity;
  }
  return { width, height, data };
}

export function encodePng({ width, height, data }: RgbaImage): Uint8Array {
  return encode({ width, height, data, channels: 4 }, { zlib: { level: 9 } });
}
