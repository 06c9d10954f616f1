import { gl, handle, readout, slider } from 'engine';
import {
  BLUE,
  box,
  FAINT,
  faded,
  figure,
  fill,
  GREEN,
  GREY,
  label,
  outline,
  PAPER,
  PURPLE,
  YELLOW,
} from '../../../kit/figure';

const WIDTH = 5;
const BYTES_PER_PIXEL = 4;
const ROW_COLORS = [BLUE, GREEN, PURPLE];
// Where memory is drawn as one strip, and the width of four bytes there.
// ko: 메모리를 한 줄로 그릴 자리와, 그곳에서 4바이트의 너비입니다.
const STRIP_Y = 4.2;
const SLOT = 0.375;

const view = figure(-0.5, 9.5, 5.4, -0.8);
const point = handle('pixel', {
  x: 2.5,
  y: 1.5,
  view,
  step: 0.5,
  label: { en: 'The pixel', ko: '픽셀' },
});
const bytesPerLine = slider('bytesPerLine', {
  min: 20,
  max: 32,
  value: 28,
  step: 4,
});

export function draw(): void {
  const pixelX = Math.min(Math.max(Math.floor(point.x), 0), WIDTH - 1);
  const pixelY = Math.min(
    Math.max(Math.floor(point.y), 0),
    ROW_COLORS.length - 1,
  );
  const slotsPerLine = bytesPerLine.value / BYTES_PER_PIXEL;

  gl.clear();
  ROW_COLORS.forEach((rowColor, y) => {
    for (let x = 0; x < slotsPerLine; x++) {
      const slot = y * slotsPerLine + x;
      const isChosen = x === pixelX && y === pixelY;
      const plain = x < WIDTH ? faded(rowColor, 0.45) : faded(FAINT, 0.6);
      for (const shape of [
        box(x, y, 1, 1),
        box(slot * SLOT, STRIP_Y, SLOT, 0.7),
      ]) {
        fill(shape, isChosen ? faded(YELLOW, 0.7) : plain);
        outline(shape, PAPER);
      }
      label(
        String(slot * BYTES_PER_PIXEL),
        [x + 0.08, y + 0.2],
        undefined,
        'left',
      );
    }
  });
  label({ en: 'The image', ko: '이미지' }, [0, -0.3], GREY, 'left');
  if (slotsPerLine > WIDTH) {
    label({ en: 'Padding', ko: '패딩' }, [WIDTH, -0.3], GREY, 'left');
  }
  label(
    { en: 'The same bytes in memory', ko: '메모리에 놓인 모습' },
    [0, STRIP_Y - 0.3],
    GREY,
    'left',
  );
  readout('(x, y)', [pixelX, pixelY]);
  readout(
    { en: 'Its first byte', ko: '첫 바이트의 위치' },
    pixelY * bytesPerLine.value + pixelX * BYTES_PER_PIXEL,
  );
}
