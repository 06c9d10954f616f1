import { gl, surface, toggle } from 'engine';
import { drawCoast } from '../one-pixel/coast';
import { PLANE_SHEETS } from '../squadron/plane-sheets';
import { COLOR_HALF, drawQuad, MASK_HALF } from '../squadron/sheet-quad';

surface.setSize(640, 400);
gl.ortho(-8, 8, -5, 5, -30, 30);
const mask = toggle('mask', {
  value: true,
  label: { en: 'Pass 1: multiply by the mask', ko: '패스 1: 마스크 곱하기' },
});
const color = toggle('color', {
  label: { en: 'Pass 2: add the colour', ko: '패스 2: 색 더하기' },
});
const blend = toggle('blend', {
  value: true,
  label: { en: 'Blending', ko: '블렌딩' },
});

export function draw(): void {
  const plane = { sheet: PLANE_SHEETS[1], frame: 0, x: 0, y: 0 };
  drawCoast();
  if (blend.value) gl.enable('BLEND');
  gl.blendFunc('DST_COLOR', 'ZERO');
  if (mask.value) drawQuad(plane, MASK_HALF);
  gl.blendFunc('ONE', 'ONE');
  if (color.value) drawQuad(plane, COLOR_HALF);
}
