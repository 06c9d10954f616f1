import fc from 'fast-check';
import { Matrix4, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { orthoMatrix } from './ortho-matrix';

const project = (matrix, point) =>
  new Vector3(...point).applyMatrix4(new Matrix4().fromArray(matrix)).toArray();
const near = (numbers) => numbers.map((n) => expect.closeTo(n, 6));

test('the tip lands at the top, and near 1, far -1 leaves z alone', () => {
  const matrix = orthoMatrix(0, 480, 0, 800, 1, -1);
  expect(project(matrix, [240, 800, 0.5])).toEqual(near([0, 1, 0.5]));
});

test('opposite corners of any box land on those of clip space', () => {
  const ends = fc.uniqueArray(fc.integer({ min: -999, max: 999 }), {
    minLength: 2,
    maxLength: 2,
  });
  fc.assert(
    fc.property(ends, ends, ends, ([l, r], [b, t], [n, f]) => {
      const matrix = orthoMatrix(l, r, b, t, n, f);
      expect(project(matrix, [l, b, -n])).toEqual(near([-1, -1, -1]));
      expect(project(matrix, [r, t, -f])).toEqual(near([1, 1, 1]));
    }),
    { seed: 1 },
  );
});
