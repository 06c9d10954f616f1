import { PixelBuffer } from 'engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { castRay } from '../04-one-ray/torch/ray';
import { cameraOf, cellSizeAt, rayOf } from './first-view/camera';
import { drawFlatWalls } from './first-view/flat-walls';

const ROOM = ['11111', '10001', '10001', '10001', '11111'];
const NORTH = { x: 0, y: -1 };

function columnHeights(camera) {
  const buffer = new PixelBuffer(40, 30);
  drawFlatWalls(buffer, ROOM, camera);
  return Array.from(
    { length: 40 },
    (_, x) =>
      buffer.pixels.filter((color, at) => at % 40 === x && color !== 0).length,
  );
}

test('no fisheye: rays (0, -1) and (0.5, -1) are both at depth 2.5', () => {
  const camera = cameraOf(
    { position: { x: 2.5, y: 3.5 }, direction: NORTH },
    90,
  );
  for (const cameraX of [0, 0.5]) {
    const ray = rayOf(camera, cameraX);
    expect(ray).toEqual({ x: expect.closeTo(cameraX), y: -1 });
    expect(castRay(ROOM, camera.position, ray).t).toBe(2.5);
  }
});

test('a wall seen head on has one height in every column', () => {
  const camera = cameraOf({ position: { x: 2.5, y: 2 }, direction: NORTH }, 90);
  expect(columnHeights(camera)).toEqual(Array(40).fill(20));
});

test('touching a wall gives finite columns that fill the screen', () => {
  const camera = cameraOf({
    position: { x: 1, y: 2.5 },
    direction: { x: -1, y: 0 },
  });
  expect(cellSizeAt(camera, 640, 0)).toBeLessThan(Infinity);
  expect(columnHeights(camera)).toEqual(Array(40).fill(30));
});

test('t is how far ahead the hit is, at any angle', () => {
  const share = fc.integer({ min: -100, max: 100 }).map((n) => n / 100);
  const property = fc.property(share, share, share, (turn, cameraX, shift) => {
    const direction = {
      x: Math.cos(turn * Math.PI),
      y: Math.sin(turn * Math.PI),
    };
    const camera = cameraOf({
      position: { x: 2.5 + shift, y: 2.2 },
      direction,
    });
    const ray = rayOf(camera, cameraX);
    const { t } = castRay(ROOM, camera.position, ray);
    const angle = Math.atan2(ray.y, ray.x) - turn * Math.PI;
    expect(t * Math.hypot(ray.x, ray.y) * Math.cos(angle)).toBeCloseTo(t, 9);
  });
  fc.assert(property, { seed: 5 });
});
