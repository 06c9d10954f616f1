import type { Point } from 'engine';

// #region area
// With y up: positive if a, b, c go anticlockwise, negative if clockwise.
// ko: y가 위로 커질 때 a, b, c가 반시계 방향이면 양수, 시계 방향이면
// ko: 음수입니다.
export function signedArea(a: Point, b: Point, c: Point): number {
  const [abX, abY] = [b[0] - a[0], b[1] - a[1]];
  const [acX, acY] = [c[0] - a[0], c[1] - a[1]];
  return (abX * acY - abY * acX) / 2;
}
// #endregion
