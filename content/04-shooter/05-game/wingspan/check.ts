import type { CheckedScene, Expectations, WrongAnswer } from 'checks';

const WING = { left: 10, right: 30, bottom: 40, top: 44 };
const expectHit = (
  scene: CheckedScene,
  x: number,
  y: number,
  radius: number,
  hit: boolean,
): Promise<void> => scene.returns('touchesBox', [{ x, y, radius }, WING], hit);

export const expectations: Expectations = {
  sides: {
    says: {
      en: 'A shot inside the box or over a side hits. One clear of it does not.',
      ko: '상자 안에 있거나 변에 걸친 탄은 명중이고, 떨어져 있는 탄은 명중이 아닙니다.',
    },
    advice: {
      en: 'The centre may be outside while the rim is inside.',
      ko: '중심은 밖에 있어도 가장자리는 안에 있을 수 있습니다.',
    },
    async check(scene) {
      await expectHit(scene, 20, 42, 0.5, true);
      for (const [x, y] of [
        [20, 38.5],
        [20, 45.5],
        [8.5, 42],
        [31.5, 42],
      ]) {
        await expectHit(scene, x, y, 2, true);
        await expectHit(scene, x, y, 1, false);
      }
    },
  },
  corners: {
    says: {
      en: 'Near a corner, the distance to that corner decides.',
      ko: '모서리 근처에서는 그 모서리까지의 거리로 판정합니다.',
    },
    advice: {
      en: 'A box grown by the radius has square corners, but the shot is round.',
      ko: '반지름만큼 키운 상자는 모서리가 각지지만 탄은 둥급니다.',
    },
    async check(scene) {
      // Each centre is 3 across and 4 up or down from a corner, so 5 away.
      for (const [x, y] of [
        [33, 48],
        [7, 36],
      ]) {
        await expectHit(scene, x, y, 4.9, false);
        await expectHit(scene, x, y, 5.1, true);
      }
    },
  },
};

const DISTANCE = 'Math.hypot(shot.x - nearestX, shot.y - nearestY)';

export const wrongAnswers: WrongAnswer[] = [
  {
    name: 'grows the box',
    replace: [
      [
        DISTANCE,
        'Math.max(Math.abs(shot.x - nearestX), Math.abs(shot.y - nearestY))',
      ],
    ],
    fails: 'corners',
  },
  {
    name: 'a constant',
    replace: [[`${DISTANCE} <= shot.radius`, 'true']],
    fails: 'sides',
  },
];
