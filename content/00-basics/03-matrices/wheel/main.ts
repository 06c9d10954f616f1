import { gl, slider, surface } from 'engine';
import { AMBER, drawDisc, drawLimb, SKY, STEEL } from '../arm/arm-parts';

const CABINS = 6;
const RADIUS = 3;
const turn = slider('turn', { min: 0, max: 360, value: 15 });

surface.setSize(720, 720);
gl.ortho(-5, 5, -5.5, 4.5, -1, 1);

// A cabin hangs down from (0, 0).
// ko: 객실은 (0, 0)에 매달려 있습니다.
function drawCabin(): void {
  gl.color(...AMBER);
  gl.drawTriangles({
    positions: [
      [0, 0],
      [-0.8, -0.5],
      [0.8, -0.5],
    ],
  });
  gl.drawRect(-0.6, -1, 0.1, 0.5);
  gl.drawRect(0.5, -1, 0.1, 0.5);
  gl.drawRect(-0.7, -1.5, 1.4, 0.55);
  drawDisc(0, 0.15, STEEL);
}

export function draw(): void {
  gl.clear();
  for (let cabin = 0; cabin < CABINS; cabin++) {
    const degrees = turn.value + (cabin * 360) / CABINS;
    // TODO: the wheel has come apart, and its cabins tip over.
    // ko: TODO: 바퀴가 흩어졌고 객실도 기울어집니다.
    gl.rotate(degrees);
    drawLimb(RADIUS, SKY);
    gl.translate(RADIUS, 0);
    drawCabin();
  }
}
