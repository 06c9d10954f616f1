import type { TextPlace } from '../../../../lib/formats/format-error';

// Where text[index] stands. The index counts from 0; lines and columns from 1.
// ko: text[index]의 위치입니다. index는 0부터, 줄과 열은 1부터 셉니다.
export function placeAt(text: string, index: number): TextPlace {
  // TODO: this is right on the first line only.
  // ko: TODO: 지금은 첫 줄에서만 맞습니다.
  return { line: 1, column: text.slice(0, index).length + 1 };
}
