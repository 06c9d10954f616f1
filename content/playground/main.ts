import { gl, slider, surface } from 'engine';

surface.setSize(640, 480);
gl.ortho(-320, 320, -240, 240, -1, 1);
gl.clearColor(0.08, 0.09, 0.13);

const degreesPerSecond = slider('speed', { min: -180, max: 180, value: 30 });
let degrees = 0;

// Called before each frame, with the seconds since the last one.
// ko: 프레임마다 그리기 전에 호출됩니다. dt는 지난 프레임부터 흐른 시간(초)입니다.
export function update(dt: number): void {
  degrees += degreesPerSecond.value * dt;
}

export function draw(): void {
  gl.clear();
  gl.rotate(degrees);
  gl.drawTriangles({
    positions: [
      [-173, -100],
      [173, -100],
      [0, 200],
    ],
    colors: [
      [1, 0.45, 0.42],
      [0.42, 0.86, 0.56],
      [0.42, 0.7, 1],
    ],
  });
}
