import { type Color, gl, handle, PixelBuffer, readout, toggle } from 'engine';
import {
  BLUE,
  box,
  dot,
  faded,
  figure,
  fill,
  GREEN,
  GREY,
  INK,
  label,
  outline,
  RED,
} from '../../../kit/figure';

const SIZE = 256;
const BYTES_LEFT = 300;
const BYTE_WIDTH = 64;
// From the lowest byte of the number to the highest.
// ko: 수의 가장 낮은 바이트부터 가장 높은 바이트까지입니다.
const PARTS: [name: string, color: Color][] = [
  ['BB', BLUE],
  ['GG', GREEN],
  ['RR', RED],
  ['00', GREY],
];

const view = figure(-24, 584, 304, -40);
const point = handle('pixel', {
  x: 200,
  y: 90,
  view,
  step: 1,
  label: { en: 'The pixel', ko: '픽셀' },
});
const bigEndian = toggle('bigEndian', {
  label: { en: 'Big-endian', ko: '빅 엔디언' },
});
const buffer = new PixelBuffer(SIZE, SIZE);
buffer.pixels.set(buffer.pixels.map((_, i) => i));

const hex = (value: number, digits: number): string =>
  value.toString(16).toUpperCase().padStart(digits, '0');

function drawByte(value: number, address: number, part: number): void {
  const [name, color] = PARTS[part];
  const left = BYTES_LEFT + address * BYTE_WIDTH;
  const middle = left + BYTE_WIDTH / 2;
  fill(box(left, 120, BYTE_WIDTH, 48), faded(color, 0.25));
  outline(box(left, 120, BYTE_WIDTH, 48), GREY);
  label(hex((value >> (8 * part)) & 0xff, 2), [middle, 144]);
  label(name, [middle, 184], color);
  label(`+${address}`, [middle, 106], GREY);
  label('RGBA'[address], [middle, 248]);
}

export function draw(): void {
  point.x = Math.min(Math.max(Math.round(point.x), 0), SIZE - 1);
  point.y = Math.min(Math.max(Math.round(point.y), 0), SIZE - 1);
  const value = point.y * SIZE + point.x;
  const middle = BYTES_LEFT + 2 * BYTE_WIDTH;

  gl.clear();
  const [left, bottom] = gl.project([0, SIZE]);
  const [right, top] = gl.project([SIZE, 0]);
  gl.drawPixels(buffer, left, bottom, right - left, top - bottom);
  dot([point.x, point.y], INK);
  label('(0, 0)', [0, -16], GREY, 'left');
  label('(255, 255)', [SIZE, SIZE + 18], GREY, 'right');
  label({ en: 'The number', ko: '수' }, [middle, 8], GREY);
  label(`0x${hex(value, 8)}`, [middle, 32]);
  label(
    { en: 'Its bytes in memory', ko: '메모리에 놓인 바이트' },
    [middle, 80],
    GREY,
  );
  label(
    { en: 'A canvas would read them as', ko: '캔버스가 읽는 방식' },
    [middle, 224],
    GREY,
  );
  for (let address = 0; address < 4; address++) {
    drawByte(value, address, bigEndian.value ? 3 - address : address);
  }
  readout('(x, y)', [point.x, point.y]);
  readout('i = y × 256 + x', value);
}
