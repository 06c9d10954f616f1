import { gl, slider } from 'engine';
import { FIELD_OF_VIEW_DEGREES, setUpStage } from '../points/stage';

setUpStage(480, 320);
const near = slider('near', { min: 8, max: 15, value: 8, step: 0.5 });
const far = slider('far', { min: 15.5, max: 22, value: 22, step: 0.5 });

function drawCard(turnDegrees: number): void {
  gl.pushMatrix();
  gl.rotate(turnDegrees, 0, 1, 0);
  gl.drawRect(-5, -2.5, 10, 5);
  gl.popMatrix();
}

export function draw(): void {
  gl.clear();
  gl.perspective(FIELD_OF_VIEW_DEGREES, 480 / 320, near.value, far.value);
  gl.lookAt([0, 0, 15], [0, 0, 0], [0, 1, 0]);
  gl.rotate(25, 1, 0, 0);

  gl.color(0.42, 0.7, 1);
  drawCard(40);
  gl.color(1, 0.66, 0.3);
  drawCard(-40);
}
