import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quadIndices, SpriteBatch } from './sprite-batch';

test('the second quad uses vertices 4 to 7', () => {
  expect([...quadIndices(2)]).toEqual([0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7]);
});

test('indices do not wrap round past 16 bits', () => {
  expect(quadIndices(20_000).at(-1)).toBe(79_999);
});

test('a crop becomes texture coordinates, in its own sprite’s slots', () => {
  const batch = new SpriteBatch(2, { width: 128, height: 64 });
  batch.put(1, [32, 48, 32, -32], 10, 20, 5);
  expect([...batch.texCoords]).toEqual([
    ...Array(8).fill(0),
    ...[0.25, 0.75, 0.5, 0.75, 0.5, 0.25, 0.25, 0.25],
  ]);
  expect([...batch.positions.subarray(12)]).toEqual([
    10, 20, 0, 15, 20, 0, 15, 25, 0, 10, 25, 0,
  ]);
});

test('each triangle runs anticlockwise and covers half of its sprite', () => {
  const place = fc.integer({ min: -500, max: 500 });
  const sprite = fc.tuple(place, place, fc.integer({ min: 1, max: 99 }));
  fc.assert(
    fc.property(fc.array(sprite), (sprites) => {
      const batch = new SpriteBatch(sprites.length, { width: 1, height: 1 });
      for (const [i, rest] of sprites.entries())
        batch.put(i, [0, 1, 1, -1], ...rest);
      for (let slot = 0; slot < sprites.length * 6; slot += 3) {
        const [a, b, c] = [0, 1, 2].map((k) =>
          batch.positions.subarray(batch.indices[slot + k] * 3),
        );
        expect(
          (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]),
        ).toBe(sprites[Math.floor(slot / 6)][2] ** 2);
      }
    }),
    { seed: 1 },
  );
});
