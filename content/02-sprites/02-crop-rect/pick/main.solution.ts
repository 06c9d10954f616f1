import { gl, handle, loadImage, readout, surface } from 'engine';
import {
  ASTEROID_SHEET,
  frameCrop,
  framesAlong,
  type Sheet,
} from '../spin/sprite-sheet';

// The column or row at this texel, or a negative number if there is none.
// ko: 이 텍셀이 속한 열 또는 행입니다. 없으면 음수입니다.
function indexAlong(texel: number, length: number, sheet: Sheet): number {
  const pitch = sheet.frameSide + sheet.spacing;
  const offset = texel - sheet.margin;
  const index = Math.floor(offset / pitch);
  const inFrame = offset % pitch < sheet.frameSide;
  return inFrame && index < framesAlong(length, sheet) ? index : -1;
}

// The frame that holds texel (u, v), or -1 if none does.
// ko: 텍셀 (u, v)가 속한 프레임의 번호입니다. 없으면 -1입니다.
export function frameAt(u: number, v: number, sheet: Sheet): number {
  const column = indexAlong(u, sheet.width, sheet);
  const row = indexAlong(v, sheet.height, sheet);
  if (column < 0 || row < 0) return -1;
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
