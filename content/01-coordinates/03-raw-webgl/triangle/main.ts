import { rawContext, surface } from 'engine';
import { orthoMatrix } from './ortho-matrix';
import { startProgram } from './program';
import { FRAGMENT_SHADER, VERTEX_SHADER } from './shaders';

surface.setSize(480, 800);
// On a page of your own: canvas.getContext('webgl2').
// ko: 직접 만든 페이지에서는 canvas.getContext('webgl2')로 얻습니다.
const gl = rawContext();
const program = startProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);

// #region buffer
const vertices = new Float32Array([0, 0, 240, 800, 480, 0]);
const buffer = gl.createBuffer();
gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
// #endregion

// #region attribute
const position = gl.getAttribLocation(program, 'position');
gl.enableVertexAttribArray(position);
// location, size, type, normalised, stride, offset
// ko: 위치 번호, 개수, 자료형, 정규화 여부, 스트라이드, 오프셋
gl.vertexAttribPointer(position, 2, gl.FLOAT, false, 8, 0);
// #endregion

// #region uniform
const projection = gl.getUniformLocation(program, 'projection');
gl.uniformMatrix4fv(projection, false, orthoMatrix(0, 480, 0, 800, 1, -1));
// #endregion

export function draw(): void {
  gl.viewport(0, 0, 480, 800);
  gl.clearColor(0, 0, 0, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  // #region draw
  // Start at vertex 0, and take 3.
  // ko: 0번 정점부터 3개를 그립니다.
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  // #endregion
}
