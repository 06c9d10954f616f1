import { fragmentShader, rectangleShader, vertexShader } from './shaders';

/** Starts at 0, as in GL, and tells GL only of changes. */
class IntUniform {
  private value = 0;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly location: WebGLUniformLocation | null,
  ) {}

  set(value: number): void {
    if (value !== this.value) this.gl.uniform1i(this.location, value);
    this.value = value;
  }
}

const INTS = ['tint', 'table', 'firstLook', 'width', 'height', 'shading', 'probe'] as const;

export interface Program extends Record<(typeof INTS)[number], IntUniform> {
  handle: WebGLProgram;
  matrix: WebGLUniformLocation | null;
}

/** The program for triangles or for rectangles, with flat or smooth colours. */
export function linkProgram(
  gl: WebGL2RenderingContext,
  ofRectangles: boolean,
  flat: boolean,
): Program {
  const handle = gl.createProgram();
  const header = `#version 300 es\n#define INTERPOLATION ${flat ? 'flat' : 'smooth'}`;
  const stages = [
    [gl.VERTEX_SHADER, ofRectangles ? rectangleShader : vertexShader],
    [gl.FRAGMENT_SHADER, fragmentShader],
  ] as const;
  for (const [type, source] of stages) {
    const shader = gl.createShader(type);
    // A lost context makes none, and is reported when the frame is read.
    if (!shader) continue;
    gl.shaderSource(shader, header + source);
    gl.compileShader(shader);
    gl.attachShader(handle, shader);
  }
  gl.linkProgram(handle);
  if (!gl.getProgramParameter(handle, gl.LINK_STATUS) && !gl.isContextLost()) {
    throw new Error(`WebGL refused the engine's shaders. ${gl.getProgramInfoLog(handle)}`);
  }
  const ints = INTS.map((name) => [name, new IntUniform(gl, gl.getUniformLocation(handle, name))]);
  return { handle, matrix: gl.getUniformLocation(handle, 'matrix'), ...Object.fromEntries(ints) };
}
