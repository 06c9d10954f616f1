import { gl } from 'engine';
import { gridPositions, HEIGHT, WIDTH } from './grid';
import { drawAxes, drawMarkers, drawNumbers } from './markers';
import { setUpStage } from './stage';

setUpStage(500, 500);
const positions = gridPositions(WIDTH, HEIGHT);

// #region camera
// Where the camera is, what it looks at, and which way is up.
// ko: 카메라의 위치, 바라보는 점, 위쪽 방향입니다.
gl.lookAt([0, 0, 15], [0, 0, 0], [0, 1, 0]);
// #endregion

export function draw(): void {
  gl.clear();
  drawAxes();
  drawMarkers(positions);
  drawNumbers(positions);
}
