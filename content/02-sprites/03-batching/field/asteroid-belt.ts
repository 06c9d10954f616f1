import { random } from 'engine';
import {
  ASTEROID_SHEET,
  FRAMES_PER_ASTEROID,
  frameCrop,
} from '../../02-crop-rect/spin/sprite-sheet';
import type { SpriteBatch } from './sprite-batch';

export const WIDTH = 640;
export const HEIGHT = 400;
const KINDS = 3;
const FAR_SIDE = 5;
const NEAR_SIDE = 64;
const SIDES_PER_SECOND = 0.8;
const BELT_SLOPE = 0.3;
const BELT_THICKNESS = 160;
const SIZE_SPREAD = 0.47;

export interface Asteroid {
  startX: number;
  // Above or below the middle of the belt.
  // ko: 띠의 가운데에서 위아래로 떨어진 거리입니다.
  offsetY: number;
  side: number;
  firstFrame: number;
  startStep: number;
  stepsPerSecond: number;
}

// Most are small and far. They are sorted so that the near ones come last.
// ko: 대부분은 작고 멀리 있습니다. 가까운 것이 뒤에 오도록 정렬합니다.
export function createBelt(count: number): Asteroid[] {
  return Array.from({ length: count }, () => ({
    startX: random() * (WIDTH + 2 * NEAR_SIDE),
    offsetY: (random() - random()) * BELT_THICKNESS,
    side: Math.min(FAR_SIDE / (1 - random()) ** SIZE_SPREAD, NEAR_SIDE),
    firstFrame: Math.floor(random() * KINDS) * FRAMES_PER_ASTEROID,
    startStep: random() * FRAMES_PER_ASTEROID,
    stepsPerSecond: 5 + random() * 7,
  })).sort((a, b) => a.side - b.side);
}

// Writes every asteroid, as it is at this time, into the batch.
// ko: 주어진 시각의 소행성들을 모두 배치에 적습니다.
export function fillBatch(
  batch: SpriteBatch,
  belt: Asteroid[],
  seconds: number,
): void {
  belt.forEach((asteroid, i) => {
    const { startX, offsetY, side, firstFrame } = asteroid;
    const travelled = startX + side * SIDES_PER_SECOND * seconds;
    const x = (travelled % (WIDTH + 2 * NEAR_SIDE)) - NEAR_SIDE;
    const y = HEIGHT / 2 + offsetY + (x - WIDTH / 2) * BELT_SLOPE;
    const step = asteroid.startStep + asteroid.stepsPerSecond * seconds;
    const frame = firstFrame + (Math.floor(step) % FRAMES_PER_ASTEROID);
    batch.put(i, frameCrop(frame, ASTEROID_SHEET), x, y, side);
  });
}
