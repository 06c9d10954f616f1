import { gl, loadImage } from 'engine';

const texture = gl.createTexture(loadImage('rock.png'), {
  filter: 'LINEAR',
  premultiplyAlpha: true,
});
const { width, height } = texture;

gl.clearColor(0.1, 0.12, 0.2);
gl.enable('BLEND');
gl.blendFunc('ONE', 'ONE_MINUS_SRC_ALPHA');

export function draw(): void {
  gl.clear();
  // The top row is v = 0, so an upright crop has a negative height.
  // ko: 맨 윗줄이 v = 0이므로 바로 세우려면 높이를 음수로 줍니다.
  gl.drawTexture(texture, [0, height, width, -height], 40, 96);
  gl.drawTexture(texture, [width, height, -width, -height], 200, 40, 240, 240);
}
