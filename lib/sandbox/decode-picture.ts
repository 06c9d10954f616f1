import type { Image } from '../engine/types';
import { CONTEXT_LOST, NO_WEBGL, SceneFailure } from './failure';

let shared: WebGL2RenderingContext | null = null;

/**
 * A picture's bytes exactly as stored, by the browser's own decoder, which costs no download. They
 * are read through a texture, since a 2D canvas would premultiply their alpha.
 */
export async function decodePicture(file: Blob): Promise<Image> {
  const bitmap = await createImageBitmap(file, {
    premultiplyAlpha: 'none',
    colorSpaceConversion: 'none',
  });
  if (!shared || shared.isContextLost())
    shared = document.createElement('canvas').getContext('webgl2');
  const gl = shared;
  if (!gl) throw new SceneFailure(NO_WEBGL);
  const { width, height } = bitmap;
  const data = new Uint8Array(width * height * 4);
  const texture = gl.createTexture();
  const framebuffer = gl.createFramebuffer();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, bitmap);
  gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  gl.deleteFramebuffer(framebuffer);
  gl.deleteTexture(texture);
  bitmap.close();
  if (gl.isContextLost()) throw new SceneFailure(CONTEXT_LOST);
  return { width, height, data };
}
