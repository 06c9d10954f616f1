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
  // TODO: this takes the first sprite, wherever it is.
  // ko: TODO: 지금은 어디에 있든 첫 번째 스프라이트를 고릅니다.
  return spans.length > 0 && wallDepths[column] > 0 ? 0 : -1;
}
