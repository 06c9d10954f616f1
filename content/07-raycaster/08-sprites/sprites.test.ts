import { PixelBuffer } from 'engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TRANSPARENT } from '../01-pixel-buffer/picture/bitmap';
import { cameraOf } from '../05-walls/first-view/camera';
import { drawSprites, project } from './storeroom/billboards';

const WIDTH = 24;
const HEIGHT = 16;
// Looking north with a field of view of 90 degrees, so the focal length is 12.
const CAMERA = cameraOf(
  { position: { x: 0, y: 0 }, direction: { x: 0, y: -1 } },
  90,
);

/** Two by two texels, with a hole at the top right. */
const sprite = (x, y, color = 1) => ({
  position: { x, y },
  bitmap: {
    width: 2,
    height: 2,
    pixels: Int32Array.of(color, TRANSPARENT, color, color),
  },
  size: 1,
  lift: 0,
});

test('a sprite two cells ahead and one to the right is a quarter across', () => {
  expect(
    project(new PixelBuffer(WIDTH, HEIGHT), CAMERA, sprite(1, -2)),
  ).toMatchObject({
    depth: 2,
    left: expect.closeTo(15),
    top: expect.closeTo(5),
    side: expect.closeTo(6),
  });
});

test.each([
  ['behind', 0, 2],
  ['at the eye', 0, 0],
  ['off to one side', 5, -1],
])('a sprite %s is dropped', (_, x, y) => {
  expect(
    project(new PixelBuffer(WIDTH, HEIGHT), CAMERA, sprite(x, y)),
  ).toBeNull();
});

test('agrees with tracing each pixel to its nearest solid texel', () => {
  const tenths = fc.integer({ min: -20, max: 50 });
  const places = fc.uniqueArray(fc.tuple(tenths, tenths), {
    selector: ([, ahead]) => ahead,
    maxLength: 8,
  });
  const walls = fc.array(fc.nat(6), { minLength: WIDTH, maxLength: WIDTH });
  const property = fc.property(places, walls, (list, wallDepths) => {
    const sprites = list.map(([right, ahead], i) =>
      sprite(right / 10 - Math.SQRT2, -ahead / 10 - Math.PI / 100, i + 1),
    );
    const buffer = new PixelBuffer(WIDTH, HEIGHT);
    drawSprites(buffer, CAMERA, sprites, Float64Array.from(wallDepths));
    const expected = buffer.pixels.map((_, at) => {
      const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
      let [nearest, color] = [wallDepths[x], 0];
      sprites.forEach(({ position }, i) => {
        const depth = -position.y;
        const across = ((x + 0.5 - WIDTH / 2) / 12) * depth - position.x;
        const down = ((y + 0.5 - HEIGHT / 2) / 12) * depth;
        const isSolid =
          Math.abs(across) < 0.5 &&
          Math.abs(down) < 0.5 &&
          (across < 0 || down > 0);
        if (isSolid && depth > 0.1 && depth < nearest)
          [nearest, color] = [depth, i + 1];
      });
      return color;
    });
    expect(buffer.pixels.join()).toBe(expected.join());
  });
  fc.assert(property, { seed: 8, numRuns: 200 });
});
