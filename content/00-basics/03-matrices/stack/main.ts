import { gl, readout, slider } from 'engine';
import {
  arrow,
  box,
  dot,
  figure,
  fill,
  GREEN,
  GREY,
  INK,
  label,
  PANEL,
  RED,
  YELLOW,
} from '../../../kit/figure';
import { AMBER, drawLimb, SKY, STEEL } from '../arm/arm-parts';

const CALLS: [text: string, run: () => void][] = [
  ['rotate(70)', () => gl.rotate(70)],
  ['drawLimb(3.5)', () => drawLimb(3.5, AMBER)],
  ['translate(3.5, 0)', () => gl.translate(3.5, 0)],
  ['rotate(-65)', () => gl.rotate(-65)],
  ['drawLimb(3)', () => drawLimb(3, SKY)],
  ['translate(3, 0)', () => gl.translate(3, 0)],
  ['pushMatrix()', gl.pushMatrix],
  ['  rotate(30)', () => gl.rotate(30)],
  ['  drawLimb(1.4)', () => drawLimb(1.4, STEEL)],
  ['popMatrix()', gl.popMatrix],
  ['pushMatrix()', gl.pushMatrix],
  ['  rotate(-30)', () => gl.rotate(-30)],
  ['  drawLimb(1.4)', () => drawLimb(1.4, STEEL)],
  ['popMatrix()', gl.popMatrix],
];

figure(-5, 6.2, -1.2, 5.8);
const done = slider('done', {
  min: 0,
  max: CALLS.length,
  value: 5,
  label: { en: 'Calls made', ko: '실행한 호출' },
});

function drawListing(): void {
  fill(box(-5, -1.2, 3.4, 7), PANEL);
  CALLS.forEach(([text], i) => {
    const color = i < done.value ? INK : GREY;
    const isLatest = i === done.value - 1;
    label(text, [-4.55, 5.3 - 0.46 * i], isLatest ? YELLOW : color, 'left');
    if (isLatest) dot([-4.77, 5.3 - 0.46 * i], YELLOW);
  });
}

export function draw(): void {
  gl.clear();
  drawListing();
  let saved = 0;
  for (const [, run] of CALLS.slice(0, done.value)) {
    run();
    if (run === gl.pushMatrix) saved++;
    if (run === gl.popMatrix) saved--;
  }
  arrow([0, 0], [1, 0], RED, 4);
  arrow([0, 0], [0, 1], GREEN, 4);
  readout({ en: 'Matrices on the stack', ko: '스택에 든 행렬' }, saved);
}
