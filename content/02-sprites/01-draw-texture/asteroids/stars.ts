import { gl, random, surface } from 'engine';

const stars = Array.from({ length: 90 }, () => ({
  clipX: 2 * random() - 1,
  clipY: 2 * random() - 1,
  brightness: 0.2 + 0.7 * random() ** 2,
}));

// Clears to a night sky. It draws in clip space, so it needs no projection.
// ko: 밤하늘로 지웁니다. 클립 공간에 그리므로 투영이 필요 없습니다.
export function drawStars(): void {
  gl.clearColor(0.05, 0.06, 0.12);
  gl.clear();
  // Two pixels, in clip space.
  // ko: 2픽셀을 클립 공간의 길이로 바꾼 값입니다.
  const [width, height] = [4 / surface.width, 4 / surface.height];
  for (const { clipX, clipY, brightness } of stars) {
    gl.color(brightness, brightness, brightness + 0.1);
    gl.drawRect(clipX, clipY, width, height);
  }
  gl.color(1, 1, 1);
}
