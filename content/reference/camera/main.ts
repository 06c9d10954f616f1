import { choice, gl, slider } from 'engine';

const lens = choice('lens', ['perspective', 'frustum', 'loadProjection'], {
  label: { en: 'Projection', ko: '투영' },
});
const height = slider('height', {
  min: 0.5,
  max: 5,
  value: 3,
  label: { en: 'Eye height', ko: '눈높이' },
});

export function draw(): void {
  gl.clear();
  if (lens.value === 'frustum') gl.frustum(-0.6, 0.6, -0.4, 0.4, 1, 20);
  else gl.perspective(60, 480 / 320, 1, 20);
  if (lens.value === 'loadProjection') {
    // The same lens, with x squeezed to half.
    // ko: 같은 투영에서 x만 절반으로 줄입니다.
    const matrix = gl.getMatrix('PROJECTION');
    matrix[0] /= 2;
    gl.loadProjection(matrix);
  }
  gl.loadIdentity();
  gl.lookAt([0, -5, height.value], [0, 0, 0], [0, 0, 1]);
  for (let y = -2; y < 2; y++) {
    for (let x = -2; x < 2; x++) {
      gl.color(1, (x + y) % 2 ? 0.9 : 0.5, 0.2);
      gl.drawRect(x, y, 1, 1);
    }
  }
}
