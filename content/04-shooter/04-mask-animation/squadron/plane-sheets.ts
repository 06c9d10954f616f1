import { gl, loadImage, type Texture } from 'engine';

// In the order of PLANES.
// ko: PLANES와 같은 순서입니다.
export const PLANE_SHEETS: Texture[] = [
  gl.createTexture(loadImage('kestrel.png')),
  gl.createTexture(loadImage('heron.png')),
  gl.createTexture(loadImage('bison.png')),
];
