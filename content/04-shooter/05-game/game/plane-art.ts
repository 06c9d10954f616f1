import { loop } from 'engine';
import { FRAME_COUNT } from '../../04-mask-animation/squadron/animation';
import {
  drawShadows,
  drawSprites,
} from '../../04-mask-animation/squadron/masked-sprite';
import { PLANE_SHEETS } from '../../04-mask-animation/squadron/plane-sheets';

const FRAMES_PER_SECOND = 10;

// The menus' planes, now with shadows and turning propellers.
// ko: 메뉴의 비행기에도 그림자가 생기고 프로펠러가 돕니다.
export function drawPlane(kind: number, x: number, y: number): void {
  const frame = Math.floor(loop.time * FRAMES_PER_SECOND) % FRAME_COUNT;
  const plane = { sheet: PLANE_SHEETS[kind], frame, x, y };
  drawShadows([plane]);
  drawSprites([plane]);
}
