import { button, gl, surface } from 'engine';
import { YELLOW } from '../night/colors';
import { DoubleScreen } from '../night/double-screen';

const screen = new DoubleScreen();
screen.init(15, 5);
// This sets the colour of only one buffer.
// ko: 이렇게 하면 버퍼 하나의 색만 바뀝니다.
screen.back().color = YELLOW;

let frame = 0;

function render(): void {
  frame++;
  screen.clear();
  screen.print(3, 1, `FRAME ${frame}`);
  screen.print(3, 3, '-*- ████');
  screen.flip();
}

render();
button('render', render, { label: { en: 'Next frame', ko: '다음 프레임' } });
surface.setSize(480, 320);

export function draw(): void {
  gl.drawCharScreen(screen.front(), 0, 0, 4);
}
