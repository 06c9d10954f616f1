export interface Position {
  x: number;
  y: number;
}

// Twice the triangle's area, negative if its corners run clockwise.
// ko: 삼각형 넓이의 두 배입니다. 정점이 시계 방향으로 돌면 음수입니다.
function doubleArea(a: Position, b: Position, c: Position): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

// Each corner's share of a point, or null if the point is outside.
// ko: 세 정점이 한 점에서 차지하는 몫입니다. 점이 바깥에 있으면 null입니다.
export function sharesAt(
  point: Position,
  [a, b, c]: Position[],
): number[] | null {
  const whole = doubleArea(a, b, c);
  if (whole === 0) return null;
  const shares = [
    doubleArea(point, b, c) / whole,
    doubleArea(a, point, c) / whole,
    doubleArea(a, b, point) / whole,
  ];
  return shares.every((share) => share >= 0) ? shares : null;
}
