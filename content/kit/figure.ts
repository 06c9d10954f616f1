import {
  type Color,
  gl,
  type Point,
  surface,
  type View,
  type Words,
} from 'engine';

// Drawing helpers for the course's figures. Positions are in the figure's own
// units; widths and radii are in dots, of which a figure is 640 across.
// ko: 강좌의 그림에 쓰는 그리기 도구입니다. 위치는 그림마다 정한 단위로,
// ko: 너비와 반지름은 도트(그림 너비의 1/640)로 나타냅니다.

export const PAPER: Color = [0.075, 0.09, 0.125];
export const PANEL: Color = [0.115, 0.137, 0.188];
export const FAINT: Color = [0.22, 0.255, 0.33];
export const GREY: Color = [0.62, 0.67, 0.75];
export const INK: Color = [0.93, 0.94, 0.96];
export const RED: Color = [1, 0.45, 0.42];
export const ORANGE: Color = [1, 0.66, 0.3];
export const YELLOW: Color = [1, 0.85, 0.35];
export const GREEN: Color = [0.42, 0.86, 0.56];
export const BLUE: Color = [0.42, 0.7, 1];
export const PURPLE: Color = [0.78, 0.6, 1];

const DOTS_ACROSS = 640;
const PIXELS_PER_DOT = 2;
let unitsPerDot = 1;

export function faded(color: Color, alpha: number): Color {
  return [color[0], color[1], color[2], alpha];
}

// Sets the surface up to show these coordinates, with square units. Give the
// view that it returns to handle().
// ko: 주어진 좌표 범위가 보이도록 표면을 준비합니다. 돌려주는 view는
// ko: handle()에 넘깁니다.
export function figure(
  left: number,
  right: number,
  bottom: number,
  top: number,
): View {
  unitsPerDot = Math.abs(right - left) / DOTS_ACROSS;
  const dotsHigh = Math.round(Math.abs(top - bottom) / unitsPerDot);
  surface.setSize(DOTS_ACROSS * PIXELS_PER_DOT, dotsHigh * PIXELS_PER_DOT);
  gl.ortho(left, right, bottom, top, -1, 1);
  gl.clearColor(...PAPER);
  gl.enable('BLEND');
  gl.blendFunc('SRC_ALPHA', 'ONE_MINUS_SRC_ALPHA');
  gl.enable('LINE_SMOOTH');
  return [left, right, bottom, top];
}

export function path(
  points: readonly Point[],
  color: Color,
  width = 1.5,
): void {
  gl.color(...color);
  gl.lineWidth(width * PIXELS_PER_DOT);
  gl.drawLineStrip(points);
}

export function line(from: Point, to: Point, color: Color, width = 1.5): void {
  path([from, to], color, width);
}

export function outline(
  points: readonly Point[],
  color: Color,
  width = 1.5,
): void {
  path([...points, points[0]], color, width);
}

// The polygon must be convex.
// ko: 볼록 다각형이어야 합니다.
export function fill(points: readonly Point[], color: Color): void {
  gl.color(...color);
  gl.drawTriangleFan({ positions: points });
}

// The corners of a rectangle, for fill() or outline().
// ko: fill()이나 outline()에 넘길 사각형의 네 꼭짓점입니다.
export function box(
  x: number,
  y: number,
  width: number,
  height: number,
): Point[] {
  return [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
}

// Points along a circle, for path() or fill(). The radius is in units.
// ko: path()나 fill()에 넘길 원 위의 점들입니다. 반지름은 그림의 단위입니다.
export function arc(
  [x, y]: Point,
  radius: number,
  fromRadians = 0,
  toRadians = 2 * Math.PI,
): Point[] {
  const steps = 48;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = fromRadians + ((toRadians - fromRadians) * step) / steps;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

export function dot(center: Point, color: Color, radius = 4): void {
  const rim = arc(center, radius * unitsPerDot);
  fill(rim, color);
  path(rim, color, 1);
}

function between(from: Point, to: Point, share: number): Point {
  return [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
  ];
}

function lengthInDots(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]) / unitsPerDot;
}

export function dashed(from: Point, to: Point, color: Color, width = 1): void {
  const dashes = Math.min(Math.ceil(lengthInDots(from, to) / 9), 500);
  for (let dash = 0; dash < dashes; dash++) {
    const end = between(from, to, (dash + 0.55) / dashes);
    line(between(from, to, dash / dashes), end, color, width);
  }
}

export function arrow(from: Point, to: Point, color: Color, width = 2): void {
  const length = lengthInDots(from, to);
  if (length < 1) return;
  const neck = between(to, from, Math.min(1, (6 + 2.5 * width) / length));
  const sideX = (neck[1] - to[1]) * 0.4;
  const sideY = (to[0] - neck[0]) * 0.4;
  const head: Point[] = [
    to,
    [neck[0] + sideX, neck[1] + sideY],
    [neck[0] - sideX, neck[1] - sideY],
  ];
  line(from, neck, color, width);
  fill(head, color);
  outline(head, color, 1);
}

// Lines every `step` units over a view.
// ko: view 전체에 `step` 간격으로 격자를 긋습니다.
export function grid(view: View, step = 1, color = FAINT): void {
  const [left, right] = [view[0], view[1]].sort((a, b) => a - b);
  const [low, high] = [view[2], view[3]].sort((a, b) => a - b);
  for (let x = Math.ceil(left / step) * step; x <= right; x += step) {
    line([x, low], [x, high], color, 0.75);
  }
  for (let y = Math.ceil(low / step) * step; y <= high; y += step) {
    line([left, y], [right, y], color, 0.75);
  }
}

// Letters are 16 dots high, and 8 wide (Hangul 16).
// ko: 글자의 높이는 16도트, 너비는 8도트(한글은 16도트)입니다.
export function label(
  text: Words,
  [x, y]: Point,
  color = INK,
  align: 'left' | 'center' | 'right' = 'center',
): void {
  gl.color(...color);
  gl.drawText(text, x, y, { align, scale: PIXELS_PER_DOT });
}
