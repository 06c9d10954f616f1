import {
  type BlendFactor,
  expectMistake,
  gl,
  loadImage,
  slider,
  surface,
  type Texture,
} from 'engine';
import { box, figure, fill, GREEN, label, RED } from '../../../kit/figure';

const PANEL_WIDTH = 230;
const PANEL_HEIGHT = 168;
const SPRITE_SIDE = 160;
const COLUMN_X = [160, 398];
const ROW_Y = [188, 12];

figure(0, 640, 0, 400);
expectMistake('alpha-mismatch');
const image = loadImage('asteroid.png');
const straight = gl.createTexture(image, { filter: 'LINEAR' });
const premultiplied = gl.createTexture(image, {
  filter: 'LINEAR',
  premultiplyAlpha: true,
});
const sky = slider('sky', {
  min: 0,
  max: 1,
  value: 0.7,
  label: { en: 'Sky brightness', ko: '하늘의 밝기' },
});

function drawPanel(
  texture: Texture,
  factor: BlendFactor,
  x: number,
  y: number,
): void {
  const light = sky.value;
  fill(box(x, y, PANEL_WIDTH, PANEL_HEIGHT), [
    0.8 * light,
    0.88 * light,
    light,
  ]);
  const matches = (texture === premultiplied) === (factor === 'ONE');
  const verdict = matches
    ? { en: 'right', ko: '맞음' }
    : { en: 'wrong', ko: '틀림' };
  fill(box(x, y, 56, 24), [0.075, 0.09, 0.125]);
  label(verdict, [x + 28, y + 12], matches ? GREEN : RED);

  const [pixelX, pixelY] = gl.project([x + 48, y]);
  const side = (SPRITE_SIDE * surface.width) / 640;
  gl.color(1, 1, 1);
  gl.blendFunc(factor, 'ONE_MINUS_SRC_ALPHA');
  gl.drawTexture(texture, [0, 128, 128, -128], pixelX, pixelY, side, side);
}

export function draw(): void {
  gl.clear();
  const factors: BlendFactor[] = ['ONE', 'SRC_ALPHA'];
  factors.forEach((factor, column) => {
    const x = COLUMN_X[column];
    label(factor, [x + PANEL_WIDTH / 2, 377]);
    drawPanel(premultiplied, factor, x, ROW_Y[0]);
    drawPanel(straight, factor, x, ROW_Y[1]);
  });
  const [upper, lower] = ROW_Y.map((y) => y + PANEL_HEIGHT / 2);
  label({ en: 'Premultiplied', ko: '미리 곱한 알파' }, [80, upper]);
  label({ en: 'Straight', ko: '스트레이트 알파' }, [80, lower]);
}
