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

// TODO: let P pause and continue.
// ko: TODO: P로 멈추고 다시 진행할 수 있게 하세요.
export function turn(game: Game): void {
  if (keys.wasPressed('KeyQ')) {
    game.release();
    loop.quit();
    return;
  }
  game.update();
  game.render();
}
