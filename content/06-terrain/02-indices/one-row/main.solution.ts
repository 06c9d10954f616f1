import { gl, readout, slider } from 'engine';
import { gridPositions } from '../../01-vertices/points/grid';
import { setUpStage } from '../../01-vertices/points/stage';
import { drawEdges, trianglesOf } from '../mesh/facets';
import { gridIndices } from '../mesh/grid-indices';

// The part of the index list that draws one row of cells, counted from 0.
// ko: 인덱스 목록에서 칸 한 행을 그리는 구간입니다. 행은 0부터 셉니다.
export function rowRange(
  row: number,
  width: number,
): [firstSlot: number, count: number] {
  const triangles = (width - 1) * 2;
  const count = triangles * 3;
  return [row * count, count];
}

const WIDTH = 6;
const HEIGHT = 4;
const positions = gridPositions(WIDTH, HEIGHT);
const indices = gridIndices(WIDTH, HEIGHT);
const row = slider('row', { min: 0, max: HEIGHT - 2, value: 1, step: 1 });

setUpStage(480, 320);
gl.lookAt([2.5, 1.5, 4.8], [2.5, 1.5, 0], [0, 1, 0]);

export function draw(): void {
  gl.clear();
  const [firstSlot, count] = rowRange(row.value, WIDTH);
  const part = indices.subarray(firstSlot, firstSlot + count);
  gl.color(1, 0.66, 0.3);
  gl.drawTriangles({ positions, indices: part });
  drawEdges(trianglesOf(positions, indices), [0.3, 0.5, 0.8]);
  readout('firstSlot', firstSlot);
  readout('count', count);
}
