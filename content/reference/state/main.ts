import { gl, readout } from 'engine';

gl.clearColor(0.1, 0.12, 0.2);
gl.enable('DEPTH_TEST');
gl.depthFunc('LEQUAL');
gl.blendFunc('SRC_ALPHA', 'ONE_MINUS_SRC_ALPHA');

export function draw(): void {
  gl.clear();
  gl.viewport(80, 0, 320, 320);
  gl.color(1, 0.6, 0.2);
  gl.drawRect(-0.8, -0.8, 1, 1);

  // What is see-through is drawn last, and stores no depth.
  // ko: 반투명한 것은 나중에 그리고, 깊이는 기록하지 않습니다.
  gl.enable('BLEND');
  gl.depthMask(false);
  gl.color(0.3, 0.7, 1, 0.6);
  gl.drawRect(-0.2, -0.2, 1, 1);
  gl.disable('BLEND');

  readout('gl.getExtensions()', gl.getExtensions());
}
