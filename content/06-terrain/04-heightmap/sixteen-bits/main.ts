import { expectMistake, gl, readout, slider, toggle } from 'engine';
import { setUpStage } from '../../01-vertices/points/stage';
import { gridIndices } from '../../02-indices/mesh/grid-indices';
import { type Heightmap, terrainPositions } from '../heights/heightmap';
import { heightColors } from '../picture/palette';
import { cellsAcross, placeTerrain, RELIEF } from '../picture/placing';

// Rolling hills, with heights from 0 to 0.8.
// ko: 높이가 0부터 0.8까지 오르내리는 언덕입니다.
function hills(side: number): Heightmap {
  const radiansPerCell = (4 * Math.PI) / side;
  const values = new Float32Array(side * side).map((_, vertex) => {
    const x = (vertex % side) * radiansPerCell;
    const y = Math.floor(vertex / side) * radiansPerCell;
    return 0.4 + 0.4 * Math.sin(x) * Math.cos(y);
  });
  return { width: side, height: side, values };
}

const side = slider('side', {
  min: 254,
  max: 290,
  value: 270,
  label: { en: 'Vertices a side', ko: '한 변의 정점 수' },
});
const sixteenBits = toggle('Uint16Array', { value: true });

setUpStage(640, 440);
gl.lookAt([7, -10, 10], [0, 0, -0.3], [0, 0, 1]);
expectMistake('index-out-of-range');

export function draw(): void {
  const map = hills(side.value);
  const right = gridIndices(map.width, map.height);
  // Copying into 16 bits keeps only the remainder after dividing by 65,536.
  // ko: 16비트 배열에 복사하면 65,536으로 나눈 나머지만 남습니다.
  const indices = sixteenBits.value ? new Uint16Array(right) : right;
  const positions = terrainPositions(map, RELIEF * cellsAcross(map));

  gl.clear();
  placeTerrain(map);
  gl.drawTriangles({ positions, colors: heightColors(map), indices });
  const last = indices.subarray(-3).join(', ');
  readout({ en: 'The last triangle', ko: '마지막 삼각형' }, last);
}
