import { choice, gl, handle, type Point, readout, slider } from 'engine';
import {
  box,
  dot,
  faded,
  figure,
  fill,
  GREEN,
  GREY,
  grid,
  INK,
  label,
  outline,
  PAPER,
  YELLOW,
} from '../../../kit/figure';
import { coverage, type Line } from './coverage';

const COLUMNS = 16;
const ROWS = 10;
const POINTS_A_SIDE = { center: 1, four: 2, area: 16 };

const view = figure(0, COLUMNS, ROWS, 0);
const from = handle('from', {
  x: 1.6,
  y: 7.3,
  view,
  label: { en: 'Start', ko: '시작점' },
});
const to = handle('to', {
  x: 14.4,
  y: 2.6,
  view,
  label: { en: 'End', ko: '끝점' },
});
const width = slider('width', {
  min: 1,
  max: 4,
  value: 2,
  step: 0.5,
  label: { en: 'Width', ko: '너비' },
});
const method = choice('method', ['center', 'four', 'area'], {
  label: { en: 'Judge a pixel by', ko: '픽셀을 판정하는 기준' },
  labels: {
    center: { en: 'Its centre', ko: '중심' },
    four: { en: 'Four points', ko: '네 점' },
    area: { en: 'The area covered', ko: '덮인 넓이' },
  },
});

function drawTrueShape(): void {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  gl.pushMatrix();
  gl.translate(from.x, from.y);
  gl.rotate(degrees);
  outline(box(0, -width.value / 2, length, width.value), YELLOW);
  gl.popMatrix();
}

function markPixel(x: number, y: number, share: number): void {
  const color = share > 0.6 ? PAPER : share > 0 ? INK : faded(GREY, 0.4);
  const n = POINTS_A_SIDE[method.value];
  if (method.value === 'area') {
    const middle: Point = [x + 0.5, y + 0.5];
    if (share > 0) label(String(Math.round(share * 100)), middle, color);
    return;
  }
  for (let i = 0.5; i < n; i++) {
    for (let j = 0.5; j < n; j++) {
      fill(box(x + i / n - 0.04, y + j / n - 0.04, 0.08, 0.08), color);
    }
  }
}

export function draw(): void {
  const line: Line = {
    from: [from.x, from.y],
    to: [to.x, to.y],
    width: width.value,
  };
  const shares = Array.from({ length: COLUMNS * ROWS }, (_, i) => {
    const [x, y] = [i % COLUMNS, Math.floor(i / COLUMNS)];
    return { x, y, share: coverage(line, x, y, POINTS_A_SIDE[method.value]) };
  });

  gl.clear();
  for (const { x, y, share } of shares)
    fill(box(x, y, 1, 1), faded(GREEN, share));
  grid(view);
  drawTrueShape();
  for (const { x, y, share } of shares) markPixel(x, y, share);
  dot(line.from, YELLOW);
  dot(line.to, YELLOW);
  readout(
    { en: 'Shades in use', ko: '쓰인 밝기의 가짓수' },
    new Set(shares.map(({ share }) => share)).size,
  );
}
