import { CharScreen, gl, keys, surface } from 'engine';
import { type Game, start, turn } from './framework';

const SPACE = 32;
const screen = new CharScreen(30, 10);
export const calls = { update: 0, render: 0, release: 0 };

const game: Game = {
  init(): void {
    keys.showTouchButtons({ KeyP: 'P', KeyQ: 'Q' });
  },
  update(): void {
    calls.update++;
  },
  render(): void {
    calls.render++;
    screen.chars.fill(SPACE);
    screen.print(2, 1, `update ${calls.update}`);
    screen.print(2, 2, `render ${calls.render}`);
    screen.print((calls.update / 3) % screen.columns, 5, '-*-');
  },
  release(): void {
    calls.release++;
    screen.print(2, 8, 'GOODBYE');
  },
};

surface.setSize(480, 320);
start(game);

export function update(): void {
  turn(game);
}

export function draw(): void {
  gl.drawCharScreen(screen, 0, 0, 2);
}
