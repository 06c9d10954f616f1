import { type Color, gl, surface } from 'engine';
import { makeCycle } from './cycle';

const COLORS: Color[] = [
  [1, 0.45, 0.42],
  [1, 0.85, 0.35],
  [0.42, 0.7, 1],
];

interface Bar {
  color: number;
  height: number;
}

export function makeBars(count: number, heights: number): Bar[] {
  const nextColor = makeCycle(COLORS.length);
  const nextHeight = makeCycle(heights);
  const bars: Bar[] = [];
  for (let i = 0; i < count; i++) {
    bars.push({ color: nextColor(), height: 1 + nextHeight() });
  }
  return bars;
}

surface.setSize(480, 240);
gl.ortho(0, 12, 0, 5, -1, 1);
const bars = makeBars(12, 4);

export function draw(): void {
  gl.clear();
  for (let i = 0; i < bars.length; i++) {
    const [red, green, blue] = COLORS[bars[i].color];
    gl.color(red, green, blue);
    gl.drawRect(i + 0.1, 0, 0.8, bars[i].height);
  }
}
