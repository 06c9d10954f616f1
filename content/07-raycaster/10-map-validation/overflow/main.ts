import { gl, PixelBuffer, readout, slider, surface } from 'engine';
import { fillRect, rgb } from '../../01-pixel-buffer/hooks/pixels';

const PICTURE_SIDE = 400;
const MIN_SIZE_FOR_LINES = 8;
const DRY = 0x293042;

surface.setSize(PICTURE_SIDE, PICTURE_SIDE);
const buffer = new PixelBuffer(PICTURE_SIDE, PICTURE_SIDE);
const room = slider('side', {
  min: 10,
  max: 400,
  value: 20,
  step: 10,
  label: { en: 'Side of the room', ko: '방 한 변' },
});

// depths[y * side + x] is the depth of the call that filled a cell, or 0.
// ko: depths[y * side + x]는 그 칸을 채운 호출의 깊이이며, 안 채웠으면 0입니다.
let depths = new Int32Array(0);

function visit(x: number, y: number, depth: number): void {
  const side = room.value;
  if (x < 0 || x >= side || y < 0 || y >= side) return;
  if (depths[y * side + x] > 0) return;
  depths[y * side + x] = depth;
  visit(x + 1, y, depth + 1);
  visit(x - 1, y, depth + 1);
  visit(x, y + 1, depth + 1);
  visit(x, y - 1, depth + 1);
}

function overflows(): boolean {
  depths = new Int32Array(room.value * room.value);
  try {
    visit(0, 0, 1);
    return false;
  } catch {
    return true;
  }
}

export function draw(): void {
  const verdict = overflows()
    ? { en: 'stack overflow', ko: '스택 오버플로' }
    : { en: 'filled', ko: '다 채움' };
  const deepest = depths.reduce((most, depth) => Math.max(most, depth));
  const size = PICTURE_SIDE / room.value;
  const gap = size >= MIN_SIZE_FOR_LINES ? 1 : 0;
  buffer.pixels.fill(0);
  depths.forEach((depth, index) => {
    const heat = Math.floor((200 * depth) / deepest);
    const color = depth > 0 ? rgb(55 + heat, 140, 255 - heat) : DRY;
    const x = (index % room.value) * size;
    const y = Math.floor(index / room.value) * size;
    fillRect(buffer, x, y, size - gap, size - gap, color);
  });
  gl.drawPixels(buffer);
  readout({ en: 'cells', ko: '칸 수' }, depths.length);
  readout({ en: 'deepest call', ko: '가장 깊은 호출' }, deepest);
  readout({ en: 'result', ko: '결과' }, verdict);
}
