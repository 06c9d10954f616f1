import { gl, handle, loadImage, readout, surface } from 'engine';
import {
  ASTEROID_SHEET,
  frameCrop,
  framesAlong,
  type Sheet,
} from '../spin/sprite-sheet';

// The frame that holds texel (u, v), or -1 if none does.
// ko: 텍셀 (u, v)가 속한 프레임의 번호입니다. 없으면 -1입니다.
export function frameAt(u: number, v: number, sheet: Sheet): number {
  // TODO: this knows nothing of the margin and the spacing.
  // ko: TODO: 지금은 여백과 간격을 전혀 고려하지 않습니다.
  const column = Math.floor(u / sheet.frameSide);
  const row = Math.floor(v / sheet.frameSide);
  return row * framesAlong(sheet.width, sheet) + column;
}

const { width, height } = ASTEROID_SHEET;
surface.setSize(width, height);
gl.ortho(0, width, height, 0, -1, 1);
gl.enable('BLEND');
gl.blendFunc('ONE', 'ONE_MINUS_SRC_ALPHA');
const texture = gl.createTexture(loadImage('asteroid-sheet.png'), {
  premultiplyAlpha: true,
});
const point = handle('point', {
  x: 270,
  y: 100,
  view: [0, width, height, 0],
  step: 1,
  label: { en: 'The texel', ko: '텍셀' },
});

export function draw(): void {
  const frame = frameAt(point.x, point.y, ASTEROID_SHEET);
  gl.clearColor(0.12, 0.14, 0.2);
  gl.clear();
  gl.color(1, 0.85, 0.35);
  if (frame >= 0) gl.drawRect(...frameCrop(frame, ASTEROID_SHEET));
  gl.color(1, 1, 1);
  gl.drawTexture(texture, [0, height, width, -height], 0, 0);
  readout('(u, v)', [point.x, point.y]);
  readout({ en: 'Frame', ko: '프레임' }, frame);
}
