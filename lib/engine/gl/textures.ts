import { EngineError, requireOneOf, requireSize, wrongArgument } from '../errors';
import { record } from '../record';
import { startCall, state } from '../state';
import { MAG_FILTERS, MIN_FILTERS, type Sampling, Texels, WRAPS } from '../texture';
import type { Crop, Image, Texture } from '../types';
import { requireTexture } from './assemble';
import { addWindowQuad, quad } from './quad';

export interface TextureOptions {
  /**
   * How texels are read: the nearest one (the default), or a mix of the four nearest.
   * @ko 텍셀을 읽는 방법입니다. 가장 가까운 하나(기본값)를 읽거나 가까운 넷을 섞습니다.
   */
  filter?: Sampling['magFilter'];
  /**
   * The filter when drawn smaller, if not `filter`. A MIPMAP filter without `mipmaps` reads black.
   * @ko 축소해서 그릴 때의 필터입니다(기본값은 `filter`). `mipmaps` 없이 MIPMAP 필터를 쓰면 검게 나옵니다.
   */
  minFilter?: Sampling['minFilter'];
  /**
   * Also makes the half-size, quarter-size and smaller copies that MIPMAP filters read.
   * @ko MIPMAP 필터가 읽을 1/2, 1/4, … 크기의 복사본도 만듭니다.
   */
  mipmaps?: boolean;
  /**
   * What lies outside 0 to 1: the edge texel (the default), or the texture again.
   * @ko 0~1 바깥을 읽는 방법입니다. 가장자리 텍셀을 늘이거나(기본값) 텍스처를 반복합니다.
   */
  wrap?: Sampling['wrap'];
  /**
   * Multiplies red, green and blue by alpha while uploading.
   * @ko 올리면서 빨강, 초록, 파랑에 알파를 미리 곱합니다.
   */
  premultiplyAlpha?: boolean;
  /**
   * Uploads the bottom row first, so that v = 0 is the image's bottom and not its top.
   * @ko 맨 아랫줄부터 올립니다. v = 0이 그림의 위가 아니라 아래가 됩니다.
   */
  flipY?: boolean;
}

function prepareAlpha(texels: Texels, premultiply: boolean): void {
  const { data } = texels;
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3];
    if (alpha === 255) continue;
    const brightest = Math.max(data[i], data[i + 1], data[i + 2]);
    if (premultiply) {
      for (let c = i; c < i + 3; c++) data[c] = Math.round((data[c] * alpha) / 255);
      if (alpha > 0 && brightest > 0) texels.alpha = 'premultiplied';
    } else if (brightest > alpha) texels.alpha = 'straight';
  }
}

/**
 * Uploads an image as a texture: OpenGL's generate, bind and upload in one call.
 * @ko 그림을 텍스처로 올립니다. OpenGL의 생성, 바인딩, 업로드를 한 번에 합니다.
 */
export function createTexture(image: Image, options: TextureOptions = {}): Texture {
  const call = 'gl.createTexture';
  if (!ArrayBuffer.isView(image?.data)) throw wrongArgument(call, 'image', 'Image', image);
  const { width, height, data } = image;
  requireSize(call, width, height);
  const rowBytes = width * 4;
  if (data.length !== rowBytes * height) {
    throw new EngineError('image-length', { expected: rowBytes * height, actual: data.length });
  }
  const { filter = 'NEAREST', minFilter = filter, wrap = 'CLAMP_TO_EDGE' } = options;
  const texels = new Texels(width, height, {
    magFilter: requireOneOf(call, filter, MAG_FILTERS),
    minFilter: requireOneOf(call, minFilter, MIN_FILTERS),
    wrap: requireOneOf(call, wrap, WRAPS),
    mipmaps: Boolean(options.mipmaps),
  });
  for (let row = 0; row < height; row++) {
    const from = (options.flipY ? height - 1 - row : row) * rowBytes;
    texels.data.set(data.subarray(from, from + rowBytes), row * rowBytes);
  }
  prepareAlpha(texels, Boolean(options.premultiplyAlpha));
  return texels;
}

const within = (value: number, limit: number): boolean => value >= 0 && value <= limit;

/**
 * Draws part of a texture straight onto the surface, as `glDrawTexfOES` does: (x, y) is its bottom
 * left corner in pixels, and both matrices are ignored. The size is by default the crop's.
 * @ko `glDrawTexfOES`처럼 텍스처의 일부를 표면에 바로 그립니다. (x, y)는 왼쪽 아래 모서리의 픽셀 좌표이며
 * 두 행렬은 모두 무시됩니다. 크기를 생략하면 자르기 영역의 크기로 그립니다.
 */
export function drawTexture(
  texture: Texture,
  crop: Crop,
  x: number,
  y: number,
  width?: number,
  height?: number,
  depth = 0,
): void {
  const texels = requireTexture('gl.drawTexture', texture);
  if (crop?.length !== 4) {
    throw wrongArgument('gl.drawTexture', 'crop', '[u, v, width, height]', crop);
  }
  const note = startCall('drawTexture', 'quads', state.surface, texels);
  if (note) note.crop = [...crop];
  quad.u0 = crop[0] / texels.width;
  quad.v0 = crop[1] / texels.height;
  quad.u1 = (crop[0] + crop[2]) / texels.width;
  quad.v1 = (crop[1] + crop[3]) / texels.height;
  quad.z = 2 * Math.min(Math.max(depth, 0), 1) - 1;
  const inside =
    within(quad.u0, 1) && within(quad.v0, 1) && within(quad.u1, 1) && within(quad.v1, 1);
  if (!inside && texels.sampling.wrap === 'CLAMP_TO_EDGE' && !record.mistake) {
    const values = { crop: crop.join(', '), width: texels.width, height: texels.height };
    record.report('crop-outside-texture', values);
  }
  addWindowQuad(x, y, width ?? Math.abs(crop[2]), height ?? Math.abs(crop[3]), state.color);
}
