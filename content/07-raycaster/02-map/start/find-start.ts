import type { Grid, Player } from '../top-down/grid';

export function findStart(grid: Grid): Player {
  // TODO: look for the letter, in place of guessing.
  // ko: TODO: 짐작하지 말고 글자를 찾으세요.
  return {
    position: { x: 1.5, y: grid.length / 2 },
    direction: { x: 1, y: 0 },
  };
}
