import * as THREE from 'three';
import { LOOK_WORDS, PLACE_WORDS, type Rectangles } from '../rectangles';
import { TABLE_WIDTH, uniforms } from './materials';

/** Words in a texture, four a texel. A `DataTexture` could upload its used part only row by row. */
class Table {
  readonly texture: THREE.ExternalTexture;
  private rows = 0;

  constructor(
    private readonly context: WebGL2RenderingContext,
    private readonly state: THREE.WebGLState,
  ) {
    this.texture = new THREE.ExternalTexture(context.createTexture());
  }

  upload(words: Int32Array, length: number): void {
    const gl = this.context;
    const { TEXTURE_2D, RGBA_INTEGER, INT } = gl;
    const rows = Math.ceil(length / 4 / TABLE_WIDTH);
    this.state.bindTexture(TEXTURE_2D, this.texture.sourceTexture as WebGLTexture);
    if (rows <= this.rows) {
      gl.texSubImage2D(TEXTURE_2D, 0, 0, 0, TABLE_WIDTH, rows, RGBA_INTEGER, INT, words);
      return;
    }
    this.rows = rows;
    gl.texImage2D(TEXTURE_2D, 0, gl.RGBA32I, TABLE_WIDTH, rows, 0, RGBA_INTEGER, INT, words);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST);
  }
}

const CORNERS = [0, 1, 2, 0, 2, 3];

/**
 * A frame's `Rectangles` on the GPU. The geometry is only indices, which never change: the shader
 * finds a corner's data by its number. Instancing would be 17 times slower in a software renderer.
 */
export class GpuRectangles {
  private readonly places: Table;
  private readonly looks: Table;
  private geometry = new THREE.BufferGeometry();
  private version = -1;

  constructor(context: WebGL2RenderingContext, state: THREE.WebGLState) {
    this.places = new Table(context, state);
    this.looks = new Table(context, state);
    uniforms.places.value = this.places.texture;
    uniforms.looks.value = this.looks.texture;
  }

  get(source: Rectangles, version: number): THREE.BufferGeometry {
    if (version === this.version) return this.geometry;
    this.version = version;
    this.places.upload(source.places, source.placeCount * PLACE_WORDS);
    this.looks.upload(source.looks, source.lookCount * LOOK_WORDS);
    if (source.indexCount > (this.geometry.index?.count ?? 0)) this.grow(2 * source.indexCount);
    return this.geometry;
  }

  private grow(indexCount: number): void {
    const indices = new Uint32Array(indexCount);
    for (let i = 0; i < indexCount; i++) indices[i] = 4 * Math.floor(i / 6) + CORNERS[i % 6];
    this.geometry.dispose();
    this.geometry = new THREE.BufferGeometry().setIndex(new THREE.BufferAttribute(indices, 1));
    this.geometry.boundingSphere = new THREE.Sphere();
  }
}
