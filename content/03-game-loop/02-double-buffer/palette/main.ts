import { CharScreen, gl, readout, slider, surface } from 'engine';
import { BLACK, WHITE } from '../night/colors';

const text = slider('text', { min: 0, max: 15, value: 14 });
const background = slider('background', { min: 0, max: 15, value: 1 });
surface.setSize(672, 384);

export function draw(): void {
  const screen = new CharScreen(42, 12);
  for (let color = 0; color < 16; color++) {
    const x = 1 + 5 * (color % 8);
    const y = color < 8 ? 1 : 4;
    screen.color = WHITE + 16 * BLACK;
    screen.print(x, y, String(color));
    screen.color = color;
    screen.print(x, y + 1, '████');
  }

  screen.color = text.value + 16 * background.value;
  for (let y = 8; y <= 10; y++) screen.print(1, y, ' '.repeat(39));
  screen.print(12, 9, '-*-  Hello!  -*-');
  gl.drawCharScreen(screen, 0, 0, 2);
  readout('text + 16 * background', screen.color);
}
