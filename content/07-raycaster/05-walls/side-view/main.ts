import { gl, handle, type Point, readout } from 'engine';
import {
  BLUE,
  dashed,
  dot,
  FAINT,
  faded,
  figure,
  fill,
  GREY,
  INK,
  label,
  line,
  YELLOW,
} from '../../../kit/figure';

const EYE: Point = [0, 0];
const MAX_DEPTH = 4;

const view = figure(-0.4, 4.4, -1, 0.95);
const wall = handle('wall', {
  x: 2.5,
  y: 0,
  view,
  step: 0.1,
  label: { en: 'The wall', ko: '벽' },
});

export function draw(): void {
  wall.x = Math.min(Math.max(wall.x, 1), MAX_DEPTH);
  wall.y = 0;
  const depth = wall.x;
  const top: Point = [depth, 0.5];
  const foot: Point = [depth, -0.5];

  gl.clear();
  for (const y of [-0.5, 0.5]) line([-0.2, y], [4.2, y], FAINT);
  for (let x = 0; x <= MAX_DEPTH; x++) label(`${x}`, [x, -0.7], GREY);
  fill([EYE, top, foot], faded(YELLOW, 0.12));
  dashed(EYE, top, YELLOW);
  dashed(EYE, foot, YELLOW);
  line(top, foot, INK, 6);
  line([1, -0.6], [1, 0.6], BLUE);
  line([1, -0.5 / depth], [1, 0.5 / depth], YELLOW, 6);
  dot(EYE, YELLOW);
  label({ en: 'Eye', ko: '눈' }, [0, 0.16]);
  label({ en: 'Screen', ko: '화면' }, [1, 0.74], BLUE);
  label({ en: 'Wall', ko: '벽' }, [depth + 0.08, 0.3], INK, 'left');
  label({ en: 'Depth', ko: '깊이' }, [2, -0.87], GREY);
  readout({ en: 'Depth', ko: '깊이' }, depth);
  readout({ en: 'Height on the screen', ko: '화면에서의 높이' }, 1 / depth);
}
