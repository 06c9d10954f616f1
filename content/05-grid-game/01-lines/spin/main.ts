import { type Color, gl, type Point, readout, slider } from 'engine';
import {
  arc,
  arrow,
  BLUE,
  dashed,
  figure,
  GREY,
  label,
  ORANGE,
  path,
} from '../../../kit/figure';
import { drawPlayer, drawPlus, drawX } from '../actors/shapes';

const ARC_RADIUS = 9;

figure(-36, 36, 17, -17);
const spin = slider('spin', { min: 0, max: 230, value: 20, step: 5 });

function drawTurn(fromDegrees: number, toDegrees: number, color: Color): void {
  const radiansPerDegree = Math.PI / 180;
  const points = arc(
    [0, 0],
    ARC_RADIUS,
    fromDegrees * radiansPerDegree,
    toDegrees * radiansPerDegree,
  );
  path(points, color, 3);
}

// Shows where the x axis points after turning by so many degrees.
// ko: 주어진 각도만큼 돌린 뒤 x축이 가리키는 방향을 보여 줍니다.
function drawAxis(degrees: number, color: Color): void {
  const tip: Point = [ARC_RADIUS + 2, 0];
  dashed([0, 0], tip, GREY);
  gl.rotate(degrees);
  arrow([0, 0], tip, color);
}

function startPanel(x: number, caption: string, color: Color): void {
  gl.loadIdentity();
  gl.translate(x, -2);
  label(caption, [0, 15], color);
  gl.lineWidth(14);
}

export function draw(): void {
  gl.clear();
  startPanel(-23, 'rotate(spin)', BLUE);
  gl.pushMatrix();
  gl.rotate(spin.value);
  gl.color(0, 1, 0);
  drawX(5);
  gl.popMatrix();
  drawTurn(0, spin.value, BLUE);
  drawAxis(spin.value, BLUE);

  startPanel(1, 'rotate(spin * 0.5)', ORANGE);
  gl.pushMatrix();
  gl.rotate(spin.value * 1.5);
  gl.color(0, 0.75, 0);
  drawPlus(7);
  gl.popMatrix();
  drawTurn(0, spin.value, BLUE);
  drawTurn(spin.value, spin.value * 1.5, ORANGE);
  drawAxis(spin.value * 1.5, ORANGE);

  startPanel(24, 'drawPlayer(spin)', GREY);
  drawPlayer(spin.value);

  readout({ en: 'The X has turned', ko: 'X가 돈 각도' }, `${spin.value}°`);
  readout(
    { en: 'The + has turned', ko: '+가 돈 각도' },
    `${spin.value * 1.5}°`,
  );
}
