import type { TextPlace } from '../../../../lib/formats/format-error';

// Where text[index] stands. The index counts from 0; lines and columns from 1.
// ko: text[index]의 위치입니다. index는 0부터, 줄과 열은 1부터 셉니다.
export function placeAt(text: string, index: number): TextPlace {
  let line = 1;
  let lineStart = 0;
  for (let at = 0; at < index; at++) {
    if (text[at] === '\n') {
      line++;
      lineStart = at + 1;
    }
  }
  return { line, column: index - lineStart + 1 };
}
