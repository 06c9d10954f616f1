import type { Raster } from './raster';

const MAX_TERRAIN_SIDE = 1025;

export interface Heightmap {
  width: number;
  height: number;
  /** The red channel as stored, top row first. */
  values: Uint16Array;
  /** The value of full white. */
  maxValue: number;
}

export function heightsOf({ width, height, data }: Raster): Heightmap {
  const values = new Uint16Array(width * height);
  for (let pixel = 0; pixel < values.length; pixel++) values[pixel] = data[pixel * 4];
  return { width, height, values, maxValue: data instanceof Uint16Array ? 0xffff : 0xff };
}

/** Resamples to at most `maxSide` a side, keeping the shape and the four corners. */
export function reduced(map: Heightmap, maxSide = MAX_TERRAIN_SIDE): Heightmap {
  const scale = (maxSide - 1) / (Math.max(map.width, map.height) - 1);
  if (scale >= 1) return map;
  const width = Math.max(2, Math.round((map.width - 1) * scale) + 1);
  const height = Math.max(2, Math.round((map.height - 1) * scale) + 1);
  const along = (row: number, x: number): number => {
    const left = map.values[row * map.width + Math.floor(x)];
    return left + (map.values[row * map.width + Math.ceil(x)] - left) * (x % 1);
  };
  const values = new Uint16Array(width * height);
  for (let row = 0; row < height; row++) {
    const y = (row * (map.height - 1)) / (height - 1);
    for (let column = 0; column < width; column++) {
      const x = (column * (map.width - 1)) / (width - 1);
      const above = along(Math.floor(y), x);
      values[row * width + column] = Math.round(above + (along(Math.ceil(y), x) - above) * (y % 1));
    }
  }
  return { width, height, values, maxValue: map.maxValue };
}
