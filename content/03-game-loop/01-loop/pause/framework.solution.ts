import { keys, loop } from 'engine';

export interface Game {
  init(): void;
  update(): void;
  render(): void;
  release(): void;
}

export function start(game: Game): void {
  loop.setFixedStep(0.033);
  game.init();
  game.render();
}

let isPaused = false;

export function turn(game: Game): void {
  if (keys.wasPressed('KeyQ')) {
    game.release();
    loop.quit();
    return;
  }
  if (keys.wasPressed('KeyP')) isPaused = !isPaused;
  if (!isPaused) game.update();
  game.render();
}
