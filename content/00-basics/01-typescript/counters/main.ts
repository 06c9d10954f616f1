import { button, gl, readout, surface } from 'engine';

// #region closure
function makeCounter(step: number): () => number {
  let count = 0;
  return (): number => {
    count += step;
    return count;
  };
}
// #endregion

const countOnes = makeCounter(1);
const countFives = makeCounter(5);
let blue = countOnes();
let orange = countFives();

// #region callback
button('+1', (): void => {
  blue = countOnes();
});
// #endregion
button('+5', (): void => {
  orange = countFives();
});

surface.setSize(480, 200);
gl.ortho(-2, 46, 0, 10, -1, 1);

export function draw(): void {
  gl.clear();
  gl.color(0.42, 0.7, 1);
  gl.drawRect(0, 6, blue, 2);
  gl.color(1, 0.66, 0.3);
  gl.drawRect(0, 2, orange, 2);
  readout('blue', blue);
  readout('orange', orange);
}
