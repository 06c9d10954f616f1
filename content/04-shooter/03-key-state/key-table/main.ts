import { gl, type KeyEvent } from 'engine';
import {
  BLUE,
  FAINT,
  figure,
  GREEN,
  GREY,
  label,
  line,
} from '../../../kit/figure';
import { held, takeEvents } from './key-table';

const down = (code: string): KeyEvent => ({ code, down: true });
const up = (code: string): KeyEvent => ({ code, down: false });

// Five frames: Z is held and repeats, and X is tapped meanwhile.
// ko: 다섯 프레임 동안 Z는 눌린 채 반복되고, 그사이 X를 톡 칩니다.
const FRAMES = [
  [down('KeyZ')],
  [],
  [down('KeyZ')],
  [down('KeyX'), up('KeyX')],
  [up('KeyZ')],
];

figure(0, 640, 0, 300);

export function draw(): void {
  gl.clear();
  label('events', [30, 265], GREY, 'left');
  label('held', [380, 265], BLUE);
  label('pressed', [540, 265], GREEN);
  held.clear();
  FRAMES.forEach((events, frame) => {
    const y = 220 - 45 * frame;
    const pressed = takeEvents(events);
    const words = events.map((e) => `${e.code} ${e.down ? 'down' : 'up'}`);
    line([20, y + 22], [620, y + 22], FAINT, 1);
    label(words.join(', ') || '-', [30, y], GREY, 'left');
    label([...held].join(' ') || '-', [380, y], BLUE);
    label(pressed.join(' ') || '-', [540, y], GREEN);
  });
  held.clear();
}
