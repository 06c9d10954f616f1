import { type Color, gl, handle, surface, type View } from 'engine';
import { type Position, sharesAt } from './raster';

// Change a number, and the picture follows.
// ko: 숫자를 바꾸면 그림이 따라 바뀝니다.
const CELL_PIXELS = 20;
const SECONDS_PER_TURN = 48;
const CORNER_COLORS: Color[] = [
  [1, 0.82, 0.25],
  [0.1, 0.75, 1],
  [1, 0.22, 0.5],
];

const UNLIT: Color = [0.115, 0.137, 0.188];
const FADE_SECONDS = 0.16;
const REST_SECONDS = 3;

// The origin is in the middle, and the corners go round an ellipse.
// ko: 원점은 한가운데에 있고, 정점들은 타원을 따라 돕니다.
const view: View = [-320, 320, -200, 200];
const ORBIT_X = 280;
const ORBIT_Y = 180;

surface.setSize(640, 400);
gl.ortho(...view, -1, 1);
gl.clearColor(0.075, 0.09, 0.125);
gl.enable('BLEND');
gl.blendFunc('SRC_ALPHA', 'ONE_MINUS_SRC_ALPHA');
gl.enable('LINE_SMOOTH');

const corners = [
  { x: 70, y: 174, label: { en: 'Yellow corner', ko: '노란 정점' } },
  { x: -266, y: -56, label: { en: 'Blue corner', ko: '파란 정점' } },
  { x: 202, y: -124, label: { en: 'Pink corner', ko: '분홍 정점' } },
].map((corner, i) => handle(`corner${i}`, { ...corner, view }));

// Each cell stands for one pixel. x and y are its centre.
// ko: 칸 하나가 픽셀 하나를 나타냅니다. x와 y는 칸의 중심입니다.
const cells: (Position & { color: Color })[] = [];
for (let y = view[2] + CELL_PIXELS / 2; y < view[3]; y += CELL_PIXELS) {
  for (let x = view[0] + CELL_PIXELS / 2; x < view[1]; x += CELL_PIXELS) {
    cells.push({ x, y, color: colorAt({ x, y }) });
  }
}

// Rasterising: a pixel whose centre is inside gets a mix of the corners.
// ko: 래스터화: 중심이 삼각형 안에 있는 픽셀에 세 정점의 색을 섞어 칠합니다.
function colorAt(center: Position): Color {
  const shares = sharesAt(center, corners);
  if (!shares) return UNLIT;
  const mix = (channel: 0 | 1 | 2): number =>
    shares.reduce((sum, part, i) => sum + part * CORNER_COLORS[i][channel], 0);
  return [mix(0), mix(1), mix(2)];
}

function towards(from: Color, to: Color, share: number): Color {
  const mix = (channel: 0 | 1 | 2): number =>
    from[channel] + (to[channel] - from[channel]) * share;
  return [mix(0), mix(1), mix(2)];
}

// A corner that was dragged beyond the ellipse drifts back to it.
// ko: 타원 바깥으로 끌려 나간 정점은 천천히 타원으로 돌아옵니다.
function turn(corner: Position, dt: number): void {
  const [x, y] = [corner.x / ORBIT_X, corner.y / ORBIT_Y];
  const angle = Math.atan2(y, x) + (2 * Math.PI * dt) / SECONDS_PER_TURN;
  let radius = Math.hypot(x, y);
  if (radius > 1) radius -= (radius - 1) * dt;
  corner.x = ORBIT_X * radius * Math.cos(angle);
  corner.y = ORBIT_Y * radius * Math.sin(angle);
}

let lastPlaces = JSON.stringify(corners);
let restSecondsLeft = 0;

export function update(dt: number): void {
  // The turning waits while you move a corner.
  // ko: 정점을 끄는 동안에는 회전을 멈춥니다.
  const dragged = JSON.stringify(corners) !== lastPlaces;
  restSecondsLeft = dragged ? REST_SECONDS : restSecondsLeft - dt;
  if (restSecondsLeft <= 0) for (const corner of corners) turn(corner, dt);
  lastPlaces = JSON.stringify(corners);

  const share = 1 - Math.exp(-dt / FADE_SECONDS);
  for (const cell of cells) {
    cell.color = towards(cell.color, colorAt(cell), share);
  }
}

function drawSquare({ x, y }: Position, side: number): void {
  gl.drawRect(x - side / 2, y - side / 2, side, side);
}

export function draw(): void {
  gl.clear();
  gl.disable('BLEND');
  for (const cell of cells) {
    gl.color(...cell.color);
    drawSquare(cell, CELL_PIXELS - 2);
    const isInside = sharesAt(cell, corners) !== null;
    gl.color(...towards(cell.color, [1, 1, 1], isInside ? 0.8 : 0.12));
    drawSquare(cell, 2);
  }
  gl.enable('BLEND');
  gl.color(1, 1, 1, 0.95);
  gl.lineWidth(2);
  gl.drawLineStrip([...corners, corners[0]].map(({ x, y }) => [x, y]));
}
