import { gl, loadImage, readout, surface } from 'engine';
import { drawCoast } from '../one-pixel/coast';
import { drawSprites } from '../squadron/masked-sprite';

// How long each frame is shown: spark, fireball, smoke.
// ko: 프레임마다 보여 줄 시간입니다. 불꽃, 불덩이, 연기 순입니다.
const FRAME_MS = [200, 500, 800];

type Playhead = [frame: number, leftoverMs: number];

export function advance([frame, leftoverMs]: Playhead, ms: number): Playhead {
  leftoverMs += ms;
  while (leftoverMs >= FRAME_MS[frame]) {
    leftoverMs -= FRAME_MS[frame];
    frame = (frame + 1) % FRAME_MS.length;
  }
  return [frame, leftoverMs];
}

surface.setSize(480, 300);
gl.ortho(-8, 8, -5, 5, -30, 30);
const sheet = gl.createTexture(loadImage('blast.png'));
let playhead: Playhead = [0, 0];

export function update(dt: number): void {
  playhead = advance(playhead, dt * 1000);
}

export function draw(): void {
  drawCoast();
  drawSprites([{ sheet, frame: playhead[0], x: 0, y: 0 }]);
  readout('advance([0, 0], 750)', advance([0, 0], 750));
}
