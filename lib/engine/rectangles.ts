import { EngineError } from './errors';
import type { Texels } from './texture';
import type { Crop } from './types';
import { Vertices } from './vertices';

const MAX_RECTANGLES = 512_000;
/** Changes no count, but shows V8 that the places need no bounds checks. */
const COUNT_MASK = 2 ** 19 - 1;
/** x and y as floats, in pixels from the bottom left; then the look's number and the colour. */
const PLACE_WORDS = 4;
/** u and v of the bottom left, u and v of the top right, width, height, z, and one unused. */
const LOOK_WORDS = 8;

/**
 * A frame's upright, textured rectangles: sprites, letters and pixel buffers. The vertex shader
 * makes their corners, so each is 16 bytes and not four vertices and six indices. Neighbours that
 * differ only in place and colour can share a look.
 */
export class Rectangles {
  // Arrays that never move are faster to write, and memory that is not touched costs nothing.
  readonly places = new Int32Array(MAX_RECTANGLES * (PLACE_WORDS + LOOK_WORDS));
  private readonly placeFloats = new Float32Array(this.places.buffer);
  private readonly lookFloats = new Float32Array(MAX_RECTANGLES * LOOK_WORDS);
  placeCount = 0;
  lookCount = 0;

  /** Of vertices, as in `Vertices`. */
  get count(): number {
    return this.placeCount * 4;
  }

  get indexCount(): number {
    return this.placeCount * 6;
  }

  addLook(texels: Texels, crop: Crop, width: number, height: number, depth: number): void {
    const { lookFloats } = this;
    if (this.placeCount === MAX_RECTANGLES) throw tooMany();
    const at = this.lookCount++ * LOOK_WORDS;
    lookFloats[at] = crop[0] / texels.width;
    lookFloats[at + 1] = crop[1] / texels.height;
    lookFloats[at + 2] = (crop[0] + crop[2]) / texels.width;
    lookFloats[at + 3] = (crop[1] + crop[3]) / texels.height;
    lookFloats[at + 4] = width;
    lookFloats[at + 5] = height;
    lookFloats[at + 6] = 2 * Math.min(Math.max(depth, 0), 1) - 1;
  }

  /** Adds a rectangle with the latest look. */
  addPlace(x: number, y: number, color: number): void {
    const { placeCount, places, placeFloats } = this;
    if (placeCount === MAX_RECTANGLES) throw tooMany();
    const at = (placeCount & COUNT_MASK) * PLACE_WORDS;
    placeFloats[at] = x;
    placeFloats[at + 1] = y;
    places[at + 2] = this.lookCount - 1;
    places[at + 3] = color;
    this.placeCount = placeCount + 1;
  }

  /** Copies the looks to after the places, so that one upload takes both, and counts the words. */
  joinLooks(): number {
    const looks = this.lookFloats.subarray(0, this.lookCount * LOOK_WORDS);
    this.placeFloats.set(looks, this.placeCount * PLACE_WORDS);
    return this.placeCount * PLACE_WORDS + looks.length;
  }

  /** x, y, width and height of one rectangle. */
  boundsOf(index: number): number[] {
    const at = index * PLACE_WORDS;
    const look = this.places[at + 2] * LOOK_WORDS;
    return [
      ...this.placeFloats.subarray(at, at + 2),
      ...this.lookFloats.subarray(look + 4, look + 6),
    ];
  }

  /** The vertices that the shader makes of them on a surface of this size. */
  spellOut(surfaceWidth: number, surfaceHeight: number): Vertices {
    const vertices = new Vertices();
    vertices.reserve(this.count, this.indexCount);
    for (let index = 0; index < this.placeCount; index++) {
      const [x, y, width, height] = this.boundsOf(index);
      const look = this.places[index * PLACE_WORDS + 2] * LOOK_WORDS;
      const color = this.places[index * PLACE_WORDS + 3];
      const [u0, v0, u1, v1, , , z] = this.lookFloats.subarray(look, look + LOOK_WORDS);
      const [left, right] = [x, x + width].map((pixels) => (2 * pixels) / surfaceWidth - 1);
      const [bottom, top] = [y, y + height].map((pixels) => (2 * pixels) / surfaceHeight - 1);
      vertices.add(left, bottom, z, 1, u0, v0, color);
      vertices.add(right, bottom, z, 1, u1, v0, color);
      vertices.add(right, top, z, 1, u1, v1, color);
      vertices.add(left, top, z, 1, u0, v1, color);
      vertices.closeQuad();
    }
    return vertices;
  }
}

const tooMany = (): EngineError =>
  new EngineError('too-many-rectangles', { limit: MAX_RECTANGLES });
