import { gl, readout, slider } from 'engine';
import { gridPositions } from '../points/grid';
import { drawMarkers } from '../points/markers';
import { FAR, NEAR, setUpStage } from '../points/stage';

// How far away the camera stands for `rows` rows of vertices to reach
// exactly from the bottom of the picture to the top.
// ko: 정점 `rows`행이 화면의 아래 끝에서 위 끝까지 꼭 맞게 보이는
// ko: 카메라의 거리입니다.
export function cameraDistance(rows: number, angleDegrees: number): number {
  const halfHeight = (rows - 1) / 2;
  const halfAngle = (angleDegrees / 2) * (Math.PI / 180);
  return halfHeight / Math.tan(halfAngle);
}

const COLUMNS = 5;
const rows = slider('rows', { min: 4, max: 12, value: 5 });
const angle = slider('angle', { min: 20, max: 90, value: 45 });
setUpStage(480, 320);

export function draw(): void {
  gl.clear();
  const distance = cameraDistance(rows.value, angle.value);
  gl.perspective(angle.value, 480 / 320, NEAR, FAR);
  gl.lookAt([0, 0, distance], [0, 0, 0], [0, 1, 0]);
  gl.translate(-(COLUMNS - 1) / 2, -(rows.value - 1) / 2, 0);
  gl.color(0.16, 0.24, 0.42);
  gl.drawRect(0, 0, COLUMNS - 1, rows.value - 1);
  gl.disable('DEPTH_TEST');
  drawMarkers(gridPositions(COLUMNS, rows.value));
  readout({ en: 'Distance', ko: '거리' }, distance);
}
