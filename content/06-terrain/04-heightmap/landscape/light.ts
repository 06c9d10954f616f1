import type { Vector3 } from '../../01-vertices/points/grid';

// Red, green and blue: bluish light from the sky, warm light from the sun.
// ko: 빨강, 초록, 파랑입니다. 하늘빛은 푸르고 햇빛은 따뜻합니다.
export const AMBIENT: Vector3 = [0.3, 0.36, 0.5];
export const SUNLIGHT: Vector3 = [1, 0.88, 0.66];
// A shadow is full this many cells under its edge.
// ko: 그림자는 경계에서 이만큼(칸 단위) 아래에서 가장 짙어집니다.
const SHADOW_SOFTNESS = 2;

// The sun stands in the west, on the side of -x.
// ko: 해는 서쪽, 곧 -x 쪽에 떠 있습니다.
export function towardsSun(elevationDegrees: number): Vector3 {
  const radians = (elevationDegrees * Math.PI) / 180;
  return [-Math.cos(radians), 0, Math.sin(radians)];
}

// #region light
export function litColors(
  colors: Float32Array,
  normals: Float32Array,
  sun: Vector3,
  sunshine: Float32Array,
): Float32Array {
  const lit = colors.slice();
  for (let vertex = 0; vertex < sunshine.length; vertex++) {
    const at = vertex * 3;
    const dot =
      normals[at] * sun[0] +
      normals[at + 1] * sun[1] +
      normals[at + 2] * sun[2];
    const diffuse = Math.max(dot, 0) * sunshine[vertex];
    for (let channel = 0; channel < 3; channel++) {
      const light = AMBIENT[channel] + SUNLIGHT[channel] * diffuse;
      lit[vertex * 4 + channel] *= light;
    }
  }
  return lit;
}
// #endregion

// For each vertex, 1 in the sun and 0 in a hill's shadow. Walks each row away
// from the sun, keeping the height of the shadow's edge.
// ko: 정점마다 해가 들면 1, 산그늘이면 0입니다. 행마다 해의 반대쪽으로
// ko: 걸어가면서 그림자 경계의 높이를 기억합니다.
export function sunshineOn(
  positions: Float32Array,
  width: number,
  sun: Vector3,
): Float32Array {
  const sunshine = new Float32Array(positions.length / 3);
  const dropPerCell = sun[2] / -sun[0];
  let shadowZ = 0;
  for (let vertex = 0; vertex < sunshine.length; vertex++) {
    const z = positions[vertex * 3 + 2];
    shadowZ = vertex % width === 0 ? z : Math.max(shadowZ - dropPerCell, z);
    sunshine[vertex] = Math.max(1 - (shadowZ - z) / SHADOW_SOFTNESS, 0);
  }
  return sunshine;
}
