import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toClipSpace } from './divide/projection';
import { gridPositions, HEIGHT, positionOf, WIDTH } from './points/grid';

const { frames } = JSON.parse(
  readFileSync('tests/frames/reference/frames.json', 'utf8'),
);

test('the 4 x 3 grid has the positions of the reference frame', () => {
  const [{ positions }] = frames.find(
    ({ id }) => id === 'E_terrain_half',
  ).draws;
  expect([...gridPositions(WIDTH, HEIGHT)]).toEqual(positions.flat());
});

test('every vertex stands at the remainder and quotient of its number', () => {
  const side = fc.integer({ min: 1, max: 40 });
  fc.assert(
    fc.property(side, side, fc.nat(), (width, height, pick) => {
      const positions = gridPositions(width, height);
      const vertex = pick % (width * height);
      expect(positions).toHaveLength(width * height * 3);
      expect(positionOf(positions, vertex)).toEqual([
        vertex % width,
        Math.floor(vertex / width),
        0,
      ]);
    }),
    { seed: 1 },
  );
});

test('the top row lands 80 pixels above the middle, as the lesson says', () => {
  const { y, w } = toClipSpace(2, 15, 45);
  expect(Math.round((y / w) * 250)).toBe(80);
});
