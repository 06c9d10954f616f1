import { gl, type Point } from 'engine';
import { setUpStage } from '../../01-vertices/points/stage';
import { signedArea } from '../roof/signed-area';

// The same triangles, all clockwise when seen from above with y up.
// ko: 같은 삼각형들을, y를 위로 하여 내려다볼 때 모두 시계 방향이 되게
// ko: 고친 목록입니다.
export function mend(points: Point[], indices: number[]): number[] {
  // TODO: this judges the whole list by its first triangle.
  // ko: TODO: 지금은 첫 삼각형만 보고 목록 전체를 판단합니다.
  const [a, b, c] = indices;
  const area = signedArea(points[a], points[b], points[c]);
  return area < 0 ? indices : [...indices].reverse();
}

const positions: Point[] = [
  [0, 0],
  [0, 3],
  [1, 1],
  [3, 0],
  [1, -1],
  [0, -3],
  [-1, -1],
  [-3, 0],
  [-1, 1],
];
const indices = mend(
  positions,
  [0, 1, 2, 3, 2, 0, 0, 3, 4, 4, 5, 0, 0, 6, 5, 7, 0, 6, 0, 8, 7, 1, 8, 0],
);

setUpStage(480, 320);
gl.lookAt([0, 0, 8], [0, 0, 0], [0, 1, 0]);
gl.enable('CULL_FACE');
gl.frontFace('CW');

export function draw(): void {
  gl.clear();
  gl.color(1, 0.85, 0.35);
  gl.drawTriangles({ positions, indices });
}
