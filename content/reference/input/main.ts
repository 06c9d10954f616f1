import { gl, keys, loop, playTone, pointer, readout } from 'engine';

gl.ortho(0, 480, 0, 320, -1, 1);
keys.showTouchButtons({ Space: { en: 'Space', ko: '스페이스' } });
loop.onlyOnInput();

let x = 240;
let y = 160;
let lastKey = '-';

export function update(): void {
  if (pointer.isDown) {
    x = pointer.x;
    y = pointer.y;
  }
  if (keys.wasPressed('Space')) playTone({ frequency: 440, seconds: 0.1 });
  if (keys.wasReleased('Space')) playTone({ frequency: 330, seconds: 0.1 });
  for (const { code } of keys.events) lastKey = code;
}

export function draw(): void {
  gl.clear();
  const size = keys.isDown('Space') ? 100 : 50;
  gl.color(1, 0.6, 0.2);
  gl.drawRect(x - size / 2, y - size / 2, size, size);
  readout({ en: 'Last key', ko: '마지막 키' }, lastKey);
}
