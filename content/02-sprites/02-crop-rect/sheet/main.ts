import { type Crop, gl, loadImage, readout, slider, toggle } from 'engine';
import {
  box,
  dashed,
  FAINT,
  figure,
  fill,
  outline,
  PANEL,
  YELLOW,
} from '../../../kit/figure';
import { ASTEROID_SHEET, frameCrop, framesAlong } from '../spin/sprite-sheet';

const { width, height } = ASTEROID_SHEET;
const columns = framesAlong(width, ASTEROID_SHEET);
const frameCount = columns * framesAlong(height, ASTEROID_SHEET);
const PREVIEW = { x: 184, y: 226, side: 64 };

// One unit is a texel, and y grows downwards.
// ko: 1단위가 1텍셀이고, y는 아래로 갈수록 커집니다.
figure(-8, 440, 298, -8);
const texture = gl.createTexture(loadImage('asteroid-sheet.png'));
const frame = slider('frame', {
  min: 0,
  max: frameCount - 1,
  value: 14,
  label: { en: 'Frame', ko: '프레임' },
});
const noSpacing = toggle('noSpacing', {
  label: { en: 'Forget the spacing', ko: '간격 빼먹기' },
});

function drawPart(crop: Crop, x: number, y: number, scale: number): void {
  const [left, top] = gl.project([x, y]);
  const [right, bottom] = gl.project([
    x + crop[2] * scale,
    y - crop[3] * scale,
  ]);
  gl.color(1, 1, 1);
  gl.drawTexture(texture, crop, left, bottom, right - left, top - bottom);
}

export function draw(): void {
  const sheet = { ...ASTEROID_SHEET };
  if (noSpacing.value) {
    sheet.spacing = 0;
    sheet.width = 2 * sheet.margin + columns * sheet.frameSide;
  }
  const crop = frameCrop(frame.value, sheet);

  gl.clear();
  fill(box(0, 0, width, height), FAINT);
  for (let i = 0; i < frameCount; i++) {
    fill(box(...frameCrop(i, ASTEROID_SHEET)), PANEL);
  }
  drawPart([0, height, width, -height], 0, 0, 1);
  outline(box(...crop), YELLOW, 2);

  const { x, y, side } = PREVIEW;
  dashed([crop[0] + crop[2] / 2, crop[1]], [x + side / 2, y], YELLOW);
  fill(box(x, y, side, side), PANEL);
  drawPart(crop, x, y, side / sheet.frameSide);
  outline(box(x, y, side, side), YELLOW, 2);

  readout({ en: 'Column', ko: '열' }, frame.value % columns);
  readout({ en: 'Row', ko: '행' }, Math.floor(frame.value / columns));
  readout('crop', `[${crop.join(', ')}]`);
}
