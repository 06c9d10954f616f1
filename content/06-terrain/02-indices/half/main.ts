import { gl } from 'engine';
import { gridPositions, HEIGHT, WIDTH } from '../../01-vertices/points/grid';
import { setUpStage } from '../../01-vertices/points/stage';
import { halfIndices } from './half-indices';

const positions = gridPositions(WIDTH, HEIGHT);
const indices = halfIndices(WIDTH, HEIGHT);

setUpStage(500, 500);
gl.lookAt([0, 0, 15], [0, 0, 0], [0, 1, 0]);

export function draw(): void {
  gl.clear();
  gl.drawTriangles({ positions, indices });
}
