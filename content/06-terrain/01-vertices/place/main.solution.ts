import { gl, readout, slider } from 'engine';
import { gridPositions } from '../points/grid';
import { drawMarkers, drawNumbers } from '../points/markers';
import { setUpStage } from '../points/stage';

// Where a vertex stands, in a grid that is `width` vertices wide.
// ko: 한 행에 정점이 `width`개인 격자에서 정점이 놓인 자리입니다.
export function placeOf(vertex: number, width: number): [x: number, y: number] {
  return [vertex % width, Math.floor(vertex / width)];
}

const WIDTH = 5;
const HEIGHT = 3;
const FRAME_SIZE = 0.26;
const positions = gridPositions(WIDTH, HEIGHT);
const vertex = slider('vertex', { min: 0, max: WIDTH * HEIGHT - 1, value: 7 });
setUpStage(480, 320);
gl.lookAt([2, 1, 4.5], [2, 1, 0], [0, 1, 0]);
gl.disable('DEPTH_TEST');

export function draw(): void {
  gl.clear();
  const [x, y] = placeOf(vertex.value, WIDTH);
  gl.color(0.9, 0.25, 0.3);
  gl.drawRect(x - FRAME_SIZE / 2, y - FRAME_SIZE / 2, FRAME_SIZE, FRAME_SIZE);
  drawMarkers(positions);
  drawNumbers(positions);
  readout('(x, y)', [x, y]);
}
