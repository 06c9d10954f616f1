export interface Span {
  left: number;
  side: number;
  depth: number;
}

// The index of the sprite that is seen in this column, or -1.
// ko: 이 열에서 보이는 스프라이트의 인덱스입니다. 없으면 -1입니다.
export function targetOf(
  spans: Span[],
  column: number,
  wallDepths: Float64Array,
): number {
  let target = -1;
  let nearest = wallDepths[column];
  const center = column + 0.5;
  spans.forEach(({ left, side, depth }, index) => {
    if (center >= left && center < left + side && depth < nearest) {
      target = index;
      nearest = depth;
    }
  });
  return target;
}
