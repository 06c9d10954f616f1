import { requireRange } from './errors';
import { cellsOf } from './font';

/**
 * A grid of character cells, as in a console window. Cell (0, 0) is the top left.
 * @ko 콘솔 창과 같은 문자 칸의 격자입니다. (0, 0)은 왼쪽 위 칸입니다.
 */
export class CharScreen {
  /**
   * Each cell's character code, row by row. 0 marks the right half of a wide character.
   * @ko 칸마다의 문자 코드를 줄 순서로 담습니다. 0은 두 칸짜리 문자의 오른쪽 절반입니다.
   */
  readonly chars: Uint32Array;
  /**
   * Each cell's colours, as in the Windows console: text + 16 x background, each from 0 to 15.
   * @ko 칸마다의 색입니다. Windows 콘솔처럼 글자색 + 16 x 배경색이며 각각 0~15입니다.
   */
  readonly colors: Uint8Array;
  /**
   * The colours that `print` uses on this screen. At first 7: light grey on black.
   * @ko 이 화면에서 `print`가 쓰는 색입니다. 처음에는 7(검은 바탕에 밝은 회색)입니다.
   */
  color = 7;

  constructor(
    readonly columns: number = 80,
    readonly rows: number = 25,
  ) {
    requireRange('CharScreen', 'columns', columns, 1, 512);
    requireRange('CharScreen', 'rows', rows, 1, 256);
    this.chars = new Uint32Array(columns * rows).fill(0x20);
    this.colors = new Uint8Array(columns * rows).fill(this.color);
  }

  /**
   * Writes text from cell (x, y) to the right. Hangul takes two cells; what does not fit is cut.
   * @ko (x, y) 칸부터 오른쪽으로 글을 씁니다. 한글은 두 칸을 차지하며, 화면을 벗어난 부분은 잘립니다.
   */
  print(x: number, y: number, text: string): void {
    const row = Math.floor(y);
    if (!(row >= 0 && row < this.rows)) return;
    let column = Math.floor(x);
    for (const character of String(text).normalize()) {
      const code = character.codePointAt(0) ?? 0;
      const cells = cellsOf(code);
      if (column >= 0 && column + cells <= this.columns) {
        this.put(row * this.columns + column, code, cells);
      }
      column += cells;
    }
  }

  private put(at: number, code: number, cells: number): void {
    const { chars } = this;
    // Half of a wide character cannot stand alone.
    if (chars[at] === 0) chars[at - 1] = 0x20;
    if (chars[at + cells] === 0) chars[at + cells] = 0x20;
    chars.fill(0, at, at + cells);
    chars[at] = code;
    this.colors.fill(this.color, at, at + cells);
  }
}
