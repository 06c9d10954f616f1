import { rawContext, surface } from 'engine';
import { orthoMatrix } from '../triangle/ortho-matrix';
import { startProgram } from '../triangle/program';
import { FRAGMENT_SHADER, VERTEX_SHADER } from './shaders';

surface.setSize(480, 800);
const gl = rawContext();
const program = startProgram(gl, VERTEX_SHADER, FRAGMENT_SHADER);

const vertices = new Float32Array([0, 0, 240, 800, 480, 0]);
gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);

const position = gl.getAttribLocation(program, 'position');
gl.enableVertexAttribArray(position);
gl.vertexAttribPointer(position, 2, gl.FLOAT, false, 8, 0);

const projection = gl.getUniformLocation(program, 'projection');
gl.uniformMatrix4fv(projection, false, orthoMatrix(0, 480, 0, 800, 1, -1));

export function draw(): void {
  gl.clearColor(0, 0, 0, 1);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
}
