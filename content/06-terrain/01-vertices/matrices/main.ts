import { gl, slider, toggle } from 'engine';
import { gridPositions, HEIGHT, WIDTH } from '../points/grid';
import { drawMarkers } from '../points/markers';
import { FAR, NEAR, setUpStage } from '../points/stage';

const ASPECT = 480 / 320;
setUpStage(480, 320);
const positions = gridPositions(WIDTH, HEIGHT);

const tilt = slider('tilt', {
  min: 0,
  max: 80,
  value: 55,
  label: { en: 'Model: tilt', ko: '모델: 기울기' },
});
const distance = slider('distance', {
  min: 3,
  max: 15,
  value: 4,
  label: { en: 'View: distance', ko: '뷰: 거리' },
});
const angle = slider('angle', {
  min: 20,
  max: 100,
  value: 45,
  label: { en: 'Projection: angle', ko: '투영: 시야각' },
});
const ortho = toggle('ortho');

export function draw(): void {
  gl.clear();

  // #region three
  // Projection: the lens.
  // ko: 투영: 렌즈입니다.
  if (ortho.value) gl.ortho(-2 * ASPECT, 2 * ASPECT, -2, 2, NEAR, FAR);
  else gl.perspective(angle.value, ASPECT, NEAR, FAR);
  // View: where the camera stands.
  // ko: 뷰: 카메라가 서 있는 곳입니다.
  gl.lookAt([0, 0, distance.value], [0, 0, 0], [0, 1, 0]);
  // Model: the grid's middle goes to the origin, then it leans back.
  // ko: 모델: 격자의 중심을 원점으로 옮긴 다음 뒤로 눕힙니다.
  gl.rotate(-tilt.value, 1, 0, 0);
  gl.translate(-(WIDTH - 1) / 2, -(HEIGHT - 1) / 2, 0);
  // #endregion

  gl.color(0.42, 0.7, 1);
  for (let x = 0; x < WIDTH; x++) gl.drawLine(x, 0, x, HEIGHT - 1);
  for (let y = 0; y < HEIGHT; y++) gl.drawLine(0, y, WIDTH - 1, y);
  drawMarkers(positions);
}
