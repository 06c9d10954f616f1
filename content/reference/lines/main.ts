import { gl, type Point } from 'engine';

gl.ortho(0, 480, 0, 320, -1, 1);
gl.enable('LINE_SMOOTH');
gl.enable('BLEND');
gl.blendFunc('SRC_ALPHA', 'ONE_MINUS_SRC_ALPHA');

const wave: Point[] = [];
for (let x = 30; x <= 450; x += 10) {
  wave.push([x, 160 + 70 * Math.sin(x / 40)]);
}

export function draw(): void {
  gl.clear();
  gl.drawLine(30, 160, 450, 160);
  gl.lineWidth(4);
  gl.color(1, 0.6, 0.2);
  gl.drawLineStrip(wave);

  // Taken two at a time, the same points make dashes.
  // ko: 같은 점들을 둘씩 묶으면 점선이 됩니다.
  gl.translate(0, -50);
  gl.color(0.3, 0.7, 1);
  gl.drawLines(wave.slice(1));
}
