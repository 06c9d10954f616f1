import { CharScreen, gl, surface } from 'engine';
import { DARK_BLUE, DARK_GREY, WHITE } from '../night/colors';

// The column at which `text` must start, to stand in the middle.
// ko: `text`가 가운데에 놓이려면 시작해야 하는 열입니다.
export function startColumn(text: string, columns: number): number {
  let cells = 0;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const isHangul = code >= 0xac00 && code <= 0xd7a3;
    cells += isHangul ? 2 : 1;
  }
  return Math.floor((columns - cells) / 2);
}

const LINES = ['STARFALL', '하늘에서 별이 내려와요', '최고 점수 1200', '시작'];
surface.setSize(480, 288);

export function draw(): void {
  const screen = new CharScreen(30, 9);
  screen.color = DARK_GREY;
  for (let y = 0; y < screen.rows; y++) screen.print(14, y, '▐▌');
  screen.color = WHITE + 16 * DARK_BLUE;
  for (const [i, line] of LINES.entries()) {
    screen.print(startColumn(line, screen.columns), 1 + 2 * i, line);
  }
  gl.drawCharScreen(screen, 0, 0, 2);
}
