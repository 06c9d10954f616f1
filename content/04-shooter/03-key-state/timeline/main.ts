import { gl, handle, readout } from 'engine';
import {
  BLUE,
  dashed,
  dot,
  FAINT,
  figure,
  GREEN,
  GREY,
  label,
  ORANGE,
  path,
  YELLOW,
} from '../../../kit/figure';

const FRAMES = 8;
const KEY_Y = 4.4;

const view = figure(-2.6, 8.6, -0.6, 6);
const press = handle('press', {
  x: 1.5,
  y: KEY_Y,
  view,
  step: 0.1,
  label: { en: 'Key goes down', ko: '키를 누르는 때' },
});
const release = handle('release', {
  x: 5.4,
  y: KEY_Y,
  view,
  step: 0.1,
  label: { en: 'Key comes up', ko: '키를 떼는 때' },
});

// Whether `time` lies between the previous update and this one.
// ko: `time`이 지난 갱신과 이번 갱신 사이에 있는지 알려 줍니다.
function justBefore(time: number, frame: number): boolean {
  return time >= frame - 1 && time < frame;
}

const ROWS = [
  {
    name: 'isDown',
    color: BLUE,
    holds: (frame: number): boolean => press.x < frame && release.x >= frame,
  },
  {
    name: 'wasPressed',
    color: GREEN,
    holds: (frame: number): boolean => justBefore(press.x, frame),
  },
  {
    name: 'wasReleased',
    color: ORANGE,
    holds: (frame: number): boolean => justBefore(release.x, frame),
  },
];

export function draw(): void {
  press.x = Math.min(Math.max(press.x, 0.1), FRAMES - 0.4);
  release.x = Math.min(Math.max(release.x, press.x + 0.3), FRAMES - 0.1);
  press.y = KEY_Y;
  release.y = KEY_Y;
  const frames = Array.from({ length: FRAMES }, (_, index) => index + 1);

  gl.clear();
  label('update', [-0.3, 0], GREY, 'right');
  for (const frame of frames) {
    dashed([frame, 0.4], [frame, 5.6], FAINT);
    label(`${frame}`, [frame, 0], GREY);
  }
  const upY = KEY_Y + 0.8;
  label({ en: 'Key up', ko: '뗀 상태' }, [-0.3, upY], GREY, 'right');
  label({ en: 'Key down', ko: '누른 상태' }, [-0.3, KEY_Y], YELLOW, 'right');
  path(
    [
      [0, upY],
      [press.x, upY],
      [press.x, KEY_Y],
      [release.x, KEY_Y],
      [release.x, upY],
      [FRAMES + 0.3, upY],
    ],
    YELLOW,
    2,
  );
  ROWS.forEach(({ name, color, holds }, row) => {
    const y = 3 - row;
    label(name, [-0.3, y], color, 'right');
    for (const frame of frames) {
      if (holds(frame)) dot([frame, y], color, 9);
      else dot([frame, y], FAINT, 4);
    }
    readout(name, frames.filter(holds).join(', ') || '-');
  });
}
