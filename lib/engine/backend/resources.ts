import type { Texels } from '../texture';
import { VERTEX_FLOATS, type Vertices } from '../vertices';
import { ATTRIBUTES, UNITS } from './shaders';

/** A `Texels` on the GPU. */
export class GpuTexture {
  private readonly texture: WebGLTexture;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly source: Texels,
  ) {
    const { width, height, sampling } = source;
    const levels = sampling.mipmaps ? Math.floor(Math.log2(Math.max(width, height))) + 1 : 1;
    this.texture = gl.createTexture();
    this.bind();
    gl.texStorage2D(gl.TEXTURE_2D, levels, gl.RGBA8, width, height);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl[sampling.minFilter]);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl[sampling.magFilter]);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl[sampling.wrap]);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl[sampling.wrap]);
  }

  bind(): void {
    this.gl.activeTexture(this.gl.TEXTURE0 + UNITS.map);
    this.gl.bindTexture(this.gl.TEXTURE_2D, this.texture);
  }

  upload(): void {
    const { gl } = this;
    const { width, height, data, sampling } = this.source;
    this.bind();
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    if (sampling.mipmaps) gl.generateMipmap(gl.TEXTURE_2D);
  }

  dispose(): void {
    this.gl.deleteTexture(this.texture);
  }
}

const FLOAT_BYTES = Float32Array.BYTES_PER_ELEMENT;

/** A `Vertices` on the GPU. */
export class GpuGeometry {
  private readonly layout: WebGLVertexArrayObject;
  private readonly floats: WebGLBuffer;
  private readonly colors: WebGLBuffer;
  private readonly indices: WebGLBuffer;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly source: Vertices,
  ) {
    const stride = VERTEX_FLOATS * FLOAT_BYTES;
    this.layout = gl.createVertexArray();
    this.floats = gl.createBuffer();
    this.colors = gl.createBuffer();
    this.indices = gl.createBuffer();
    this.bind();
    for (const attribute of Object.values(ATTRIBUTES)) gl.enableVertexAttribArray(attribute);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.floats);
    gl.vertexAttribPointer(ATTRIBUTES.position, 4, gl.FLOAT, false, stride, 0);
    gl.vertexAttribPointer(ATTRIBUTES.texCoord, 2, gl.FLOAT, false, stride, 4 * FLOAT_BYTES);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.colors);
    gl.vertexAttribPointer(ATTRIBUTES.color, 4, gl.UNSIGNED_BYTE, true, 0, 0);
  }

  bind(): void {
    this.gl.bindVertexArray(this.layout);
  }

  upload(): void {
    const { gl } = this;
    const { floats, colors, indices, count, indexCount } = this.source;
    this.bind();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.floats);
    gl.bufferData(gl.ARRAY_BUFFER, floats, gl.DYNAMIC_DRAW, 0, count * VERTEX_FLOATS);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.colors);
    gl.bufferData(gl.ARRAY_BUFFER, colors, gl.DYNAMIC_DRAW, 0, count);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, this.indices);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.DYNAMIC_DRAW, 0, indexCount);
  }

  dispose(): void {
    this.gl.deleteVertexArray(this.layout);
    for (const buffer of [this.floats, this.colors, this.indices]) this.gl.deleteBuffer(buffer);
  }
}
