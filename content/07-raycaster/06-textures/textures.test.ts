import { PixelBuffer } from 'engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cameraOf } from '../05-walls/first-view/camera';
import { dim, drawColumn, FULL_LIGHT } from './textured/column';
import { drawWalls } from './textured/walls';

const CELL = ['111', '101', '111'];
const counting = (width, height, first) => ({
  width,
  height,
  pixels: new Int32Array(width * height).map((_, i) => first + i),
});
const TEXTURES = {
  north: counting(2, 2, 10),
  south: counting(2, 2, 20),
  west: counting(2, 2, 30),
  east: counting(2, 2, 40),
};

test.each([
  ['north', 0, 1, 10],
  ['south', 0, -1, 20],
  ['west', 1, 0, 30],
  ['east', -1, 0, 40],
])('the %s face shows its texture upright and unmirrored', (_, x, y, first) => {
  const buffer = new PixelBuffer(2, 2);
  const camera = cameraOf(
    { position: { x: 1.5, y: 1.5 }, direction: { x, y } },
    90,
  );
  const depths = drawWalls(buffer, CELL, camera, TEXTURES);
  expect([...buffer.pixels]).toEqual([first, first + 1, first + 2, first + 3]);
  expect([...depths]).toEqual([0.5, 0.5]);
});

test('touching a wall fills the screen from the middle of its texture', () => {
  const buffer = new PixelBuffer(2, 4);
  const camera = cameraOf({
    position: { x: 1, y: 1.5 },
    direction: { x: -1, y: 0 },
  });
  drawWalls(buffer, CELL, camera, { ...TEXTURES, east: counting(1, 3, 7) });
  expect([...buffer.pixels]).toEqual(Array(8).fill(8));
});

test('a column of any texture agrees with sampling each pixel alone', () => {
  const size = fc.integer({ min: 1, max: 70 });
  const property = fc.property(
    size,
    size,
    fc.integer({ min: -200, max: 40 }),
    fc.integer({ min: 1, max: 400 }),
    fc.nat(100),
    (width, height, whole, tall, percent) => {
      // No pixel's centre then lies exactly between two texels.
      const top = whole + Math.PI / 10;
      const buffer = new PixelBuffer(1, 32);
      drawColumn(
        buffer,
        0,
        top,
        tall,
        counting(width, height, 1),
        percent / 100,
        FULL_LIGHT,
      );
      const texelX =
        percent === 100 ? width - 1 : Math.floor((percent / 100) * width);
      const expected = Array.from({ length: 32 }, (_, y) => {
        const v = (y + 0.5 - top) / tall;
        return v < 0 || v >= 1
          ? 0
          : 1 + Math.floor(v * height) * width + texelX;
      });
      expect([...buffer.pixels]).toEqual(expected);
    },
  );
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test('dimming scales each channel alone', () => {
  expect(dim(0xffffff, FULL_LIGHT)).toBe(0xffffff);
  expect(dim(0xff8103, 128)).toBe(0x7f4001);
});
