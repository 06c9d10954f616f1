import { gl } from 'engine';
import { gridPositions, HEIGHT, WIDTH } from '../../01-vertices/points/grid';
import { drawMarkers, drawNumbers } from '../../01-vertices/points/markers';
import { setUpStage } from '../../01-vertices/points/stage';
import { drawEdges, trianglesOf } from './facets';
import { gridIndices } from './grid-indices';

const positions = gridPositions(WIDTH, HEIGHT);
const indices = gridIndices(WIDTH, HEIGHT);

setUpStage(480, 320);
// Closer than before, and over the middle of the grid.
// ko: 전보다 가까이, 격자의 한가운데 위에서 봅니다.
gl.lookAt([1.5, 1, 3.5], [1.5, 1, 0], [0, 1, 0]);

export function draw(): void {
  gl.clear();
  gl.color(0.16, 0.3, 0.55);
  // #region draw
  gl.drawTriangles({ positions, indices });
  // #endregion
  drawEdges(trianglesOf(positions, indices), [0.42, 0.7, 1]);
  drawMarkers(positions);
  drawNumbers(positions);
}
