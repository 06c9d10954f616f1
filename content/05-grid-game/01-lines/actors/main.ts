import { gl, loop, slider, toggle } from 'engine';
import { resize, setUpScreen } from './screen';
import { drawEnemy, drawHourglass, drawPlayer } from './shapes';

export { resize };

const DEGREES_PER_SECOND = 40;
const ZOOM = 6;

setUpScreen(480, 300);
const width = slider('lineWidth', { min: 1, max: 8, value: 2 });
const smooth = toggle('LINE_SMOOTH', { value: true });

export function draw(): void {
  gl.clear();
  gl.lineWidth(width.value);
  if (!smooth.value) gl.disable('LINE_SMOOTH');

  const spinDegrees = loop.time * DEGREES_PER_SECOND;
  [drawPlayer, drawEnemy, drawHourglass].forEach((drawShape, i) => {
    gl.loadIdentity();
    gl.translate(90 + 150 * i, 240);
    drawShape(spinDegrees);

    gl.translate(0, -125);
    gl.scale(ZOOM, ZOOM);
    drawShape(spinDegrees);
  });
}

// Nothing to update, but exporting it keeps loop.time running.
// ko: 갱신할 것은 없지만, 이 함수를 내보내야 loop.time이 흐릅니다.
export function update(): void {}
