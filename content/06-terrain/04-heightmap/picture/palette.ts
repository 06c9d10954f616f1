import type { Heightmap } from '../heights/heightmap';

type Rgb = [red: number, green: number, blue: number];

// From the sea bed, through sand, grass, forest and rock, to snow.
// ko: 바다 밑에서 모래, 풀밭, 숲, 바위를 거쳐 눈까지입니다.
const BANDS: { z: number; color: Rgb }[] = [
  { z: 0, color: [0.04, 0.16, 0.36] },
  { z: 0.09, color: [0.2, 0.62, 0.66] },
  { z: 0.135, color: [0.93, 0.86, 0.62] },
  { z: 0.17, color: [0.5, 0.68, 0.28] },
  { z: 0.3, color: [0.22, 0.46, 0.22] },
  { z: 0.42, color: [0.33, 0.43, 0.25] },
  { z: 0.52, color: [0.54, 0.47, 0.39] },
  { z: 0.64, color: [0.56, 0.54, 0.54] },
  { z: 0.72, color: [0.95, 0.96, 1] },
  { z: 1, color: [1, 1, 1] },
];

// #region colors
// Red, green, blue and alpha for each vertex. Heights run from 0 to 1.
// ko: 정점마다 빨강, 초록, 파랑, 알파를 구합니다. 높이는 0부터 1까지입니다.
export function heightColors({ values }: Heightmap): Float32Array {
  const colors = new Float32Array(values.length * 4).fill(1);
  for (let vertex = 0; vertex < values.length; vertex++) {
    const z = values[vertex];
    let band = 1;
    while (band < BANDS.length - 1 && BANDS[band].z < z) band++;
    const below = BANDS[band - 1];
    const above = BANDS[band];
    const share = (z - below.z) / (above.z - below.z);
    for (let channel = 0; channel < 3; channel++) {
      colors[vertex * 4 + channel] =
        below.color[channel] * (1 - share) + above.color[channel] * share;
    }
  }
  return colors;
}
// #endregion
