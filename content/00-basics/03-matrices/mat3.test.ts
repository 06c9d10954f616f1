import fc from 'fast-check';
import { Matrix3, Vector2 } from 'three';
import { expect, test } from 'vitest';
import {
  multiply,
  rotation,
  scaling,
  transform,
  translation,
} from './columns/mat3';

test('the order of a turn and a move matters', () => {
  const [move, turn] = [translation(3, 0), rotation(Math.PI / 2)];
  expect(transform(multiply(move, turn), [0, 0])).toEqual([3, 0]);
  expect(transform(multiply(turn, move), [0, 0])).toEqual([
    expect.closeTo(0),
    3,
  ]);
});

test('a product moves a point as three.js does', () => {
  const n = fc.integer({ min: -20, max: 20 });
  const property = fc.property(
    n,
    n,
    n,
    n,
    n,
    n,
    n,
    (tx, ty, angle, sx, sy, x, y) => {
      const ours = multiply(
        translation(tx, ty),
        multiply(rotation(angle), scaling(sx, sy)),
      );
      const theirs = new Vector2(x, y)
        .applyMatrix3(new Matrix3().makeScale(sx, sy))
        .applyMatrix3(new Matrix3().makeRotation(angle))
        .applyMatrix3(new Matrix3().makeTranslation(tx, ty));
      expect(transform(ours, [x, y])).toEqual([
        expect.closeTo(theirs.x),
        expect.closeTo(theirs.y),
      ]);
    },
  );
  fc.assert(property, { seed: 1 });
});
