import { handle, rawContext, surface } from 'engine';
import { orthoMatrix } from '../triangle/ortho-matrix';
import { startProgram } from '../triangle/program';
import { FRAGMENT_SHADER } from '../triangle/shaders';

// TODO: move every vertex by shift, which is in pixels.
// ko: TODO: 모든 정점을 shift만큼 옮기세요. shift는 픽셀 단위입니다.
const VERTEX_SHADER = `#version 300 es
in vec2 position;
uniform mat4 projection;
uniform vec2 shift;

void main() {
  gl_Position = projection * vec4(position, 0.0, 1.0);
}`;

surface.setSize(480, 320);
const corner = handle('corner', {
  x: 260,
  y: 140,
  label: { en: 'Bottom left corner', ko: '왼쪽 아래 정점' },
});
const gl = rawContext();
const program = startProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);

const vertices = new Float32Array([0, 0, 60, 120, 120, 0]);
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);

const position = gl.getAttribLocation(program, 'position');
gl.enableVertexAttribArray(position);
gl.vertexAttribPointer(position, 2, gl.FLOAT, false, 8, 0);

const projection = gl.getUniformLocation(program, 'projection');
gl.uniformMatrix4fv(projection, false, orthoMatrix(0, 480, 0, 320, 1, -1));
const shift = gl.getUniformLocation(program, 'shift');

export function draw(): void {
  gl.clearColor(0, 0, 0, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.uniform2f(shift, corner.x, corner.y);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
}
