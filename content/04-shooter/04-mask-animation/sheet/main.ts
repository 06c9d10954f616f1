import { gl, loadImage, type Point, readout, slider } from 'engine';
import { box, figure, GREY, label, outline, YELLOW } from '../../../kit/figure';
import { Animation, FRAME_COUNT } from '../squadron/animation';
import { COLOR_HALF, MASK_HALF } from '../squadron/sheet-quad';

const sheet = gl.createTexture(loadImage('blast.png'));

// One unit is one texel, and y grows downwards like v.
// ko: 한 단위가 한 텍셀이고, y는 v처럼 아래로 커집니다.
figure(-34, 179.33, 108, -16);
const time = slider('time', {
  min: 0,
  max: 600,
  value: 150,
  step: 10,
  label: { en: 'Time (ms)', ko: '시간(ms)' },
});

function onSheet([u, v]: Point): Point {
  return [u * sheet.width, v * sheet.height];
}

export function draw(): void {
  const animation = new Animation(100);
  animation.frameMove(time.value / 1000);
  const leftU = animation.frame / FRAME_COUNT;
  const whole = box(0, 0, 1, 1);

  gl.clear();
  gl.color(1, 1, 1);
  gl.drawTriangleFan({
    texture: sheet,
    positions: whole.map(onSheet),
    texCoords: whole,
  });
  for (const [topV, bottomV] of [COLOR_HALF, MASK_HALF]) {
    const frame = box(leftU, topV, 1 / FRAME_COUNT, bottomV - topV);
    outline(frame.map(onSheet), YELLOW, 3);
    label(`v ${topV}`, onSheet([-0.03, topV + 0.025]), GREY, 'right');
    label(`v ${bottomV}`, onSheet([-0.03, bottomV - 0.025]), GREY, 'right');
  }
  ['u 0', '1/3', '2/3', '1'].forEach((text, edge) => {
    label(text, onSheet([edge / FRAME_COUNT, -0.07]), GREY);
  });
  label({ en: 'Colour', ko: '색' }, onSheet([1.04, 0.25]), GREY, 'left');
  label({ en: 'Mask', ko: '마스크' }, onSheet([1.04, 0.75]), GREY, 'left');
  readout('frame', animation.frame);
  readout('advances', animation.advances);
  readout('leftoverMs', animation.leftoverMs);
}
