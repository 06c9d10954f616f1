import { CharScreen, gl, keys, loop, say, surface } from 'engine';
import { STAR } from '../catch/basket';

const COLUMNS = 40;
let waitingX = 2;
let pollingX = 2;

surface.setSize(640, 288);
loop.setFixedStep(0.1);
keys.showTouchButtons({ KeyL: 'L' });

export function update(): void {
  // Like getch: nothing happens until there is a key.
  // ko: getch처럼 키가 들어올 때까지 아무 일도 일어나지 않습니다.
  if (keys.wasPressed('KeyL')) waitingX = (waitingX + 1) % COLUMNS;
  pollingX = (pollingX + 1) % COLUMNS;
}

export function draw(): void {
  const screen = new CharScreen(COLUMNS, 9);
  screen.print(2, 1, say({ en: 'Waits for a key', ko: '키를 기다리는 루프' }));
  screen.print(waitingX, 2, STAR);
  screen.print(0, 4, '─'.repeat(COLUMNS));
  screen.print(
    2,
    6,
    say({ en: 'Asks, and goes on', ko: '물어보고 지나가는 루프' }),
  );
  screen.print(pollingX, 7, STAR);
  gl.drawCharScreen(screen, 0, 0, 2);
}
