import { button, gl, readout } from 'engine';
import {
  arrow,
  BLUE,
  box,
  faded,
  figure,
  fill,
  GREEN,
  GREY,
  INK,
  label,
  outline,
  PANEL,
  path,
  YELLOW,
} from '../../../kit/figure';
import { SceneManager, type SceneName } from '../tour/scene-manager';

const NAMES: SceneName[] = ['loading', 'title', 'select', 'play', 'epilogue'];
const manager = new SceneManager();
let calls: string[] = [];
let finished = false;

// Five scenes that only write down how they are called.
// ko: 호출된 내용을 적기만 하는 씬 다섯 개입니다.
NAMES.forEach((name, index) => {
  const following = NAMES[index + 1] ?? 'title';
  manager.add(name, {
    init: () => calls.push(`${name}.init()`),
    frameMove(): void {
      calls.push(`${name}.frameMove(dt)`);
      if (!finished) return;
      calls.push(`  manager.goTo('${following}')`);
      manager.goTo(following);
    },
    render: () => calls.push(`${name}.render()`),
    destroy: () => calls.push(`${name}.destroy()`),
  });
});

function runFrame(finish: boolean): void {
  calls = [];
  finished = finish;
  manager.frameMove(1 / 60);
  manager.render();
}

figure(0, 640, 0, 380);
button('frame', () => runFrame(false), {
  label: { en: 'One frame', ko: '한 프레임' },
});
button('finish', () => runFrame(true), {
  label: { en: 'Finish this scene', ko: '이 씬 끝내기' },
});
manager.goTo('loading');
runFrame(false);

export function draw(): void {
  gl.clear();
  NAMES.forEach((name, index) => {
    const left = 20 + 126 * index;
    const active = name === manager.current;
    fill(box(left, 270, 96, 48), active ? faded(BLUE, 0.35) : PANEL);
    outline(box(left, 270, 96, 48), active ? BLUE : GREY);
    label(name, [left + 48, 294], active ? INK : GREY);
    if (index > 0) arrow([left - 28, 294], [left - 3, 294], GREY);
  });
  path(
    [
      [572, 320],
      [572, 350],
      [194, 350],
    ],
    GREY,
    2,
  );
  arrow([194, 350], [194, 321], GREY);

  fill(box(150, 20, 340, 190), PANEL);
  label({ en: 'Calls in this frame', ko: '이번 프레임의 호출' }, [320, 230]);
  calls.forEach((call, row) => {
    const color = /init|destroy/.test(call) ? GREEN : INK;
    label(
      call,
      [200, 180 - 32 * row],
      /goTo/.test(call) ? YELLOW : color,
      'left',
    );
  });
  readout('manager.current', `${manager.current}`);
}
