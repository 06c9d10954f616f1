import { CharScreen, gl, say } from 'engine';

gl.ortho(0, 480, 0, 320, -1, 1);

const greeting = { en: 'Hello, pixels', ko: '안녕, 픽셀' };

const screen = new CharScreen(20, 3);
screen.color = 14 + 16 * 1;
screen.colors.fill(screen.color);
screen.print(2, 1, say(greeting));

export function draw(): void {
  gl.clear();
  gl.drawText(greeting, 240, 240, { align: 'center', scale: 3 });
  const width = 3 * gl.textWidth(greeting);
  gl.color(1, 0.6, 0.2);
  gl.drawRect(240 - width / 2, 200, width, 4);
  gl.drawCharScreen(screen, 80, 50, 2);
}
