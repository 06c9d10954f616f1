import { type Color, choice, gl, toggle } from 'engine';
import { HEIGHT, WIDTH } from '../../01-vertices/points/grid';
import { setUpStage } from '../../01-vertices/points/stage';
import { gridIndices } from '../../02-indices/mesh/grid-indices';
import { roofPositions } from '../roof/fold';

const positions = roofPositions();
const indices = gridIndices(WIDTH, HEIGHT);
// Blue along the near eaves, white on the ridge, orange along the far eaves.
// ko: 가까운 처마는 파란색, 용마루는 흰색, 건너편 처마는 주황색입니다.
const ROW_COLORS: Color[] = [
  [0.1, 0.35, 0.8],
  [0.7, 0.72, 0.78],
  [0.9, 0.45, 0.1],
];
const colors = ROW_COLORS.flatMap((color) => Array<Color>(WIDTH).fill(color));
const culling = toggle('CULL_FACE', { value: true });
const frontFace = choice('frontFace', ['CW', 'CCW']);
const cullFace = choice('cullFace', ['BACK', 'FRONT']);

setUpStage(480, 320);
// From one end of the roof, with z up: the outside of one slope is in
// view, and the inside of the other.
// ko: z를 위로 하여 지붕의 한쪽 끝에서 봅니다. 한쪽 비탈은 바깥 면이,
// ko: 다른 쪽 비탈은 안쪽 면이 보입니다.
gl.lookAt([5, -0.9, 0.4], [1.8, 1, 0.4], [0, 0, 1]);

export function draw(): void {
  gl.clear();
  if (culling.value) gl.enable('CULL_FACE');
  gl.frontFace(frontFace.value);
  gl.cullFace(cullFace.value);
  gl.drawTriangles({ positions, colors, indices });
}
