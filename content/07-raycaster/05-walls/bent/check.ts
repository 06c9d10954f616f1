import type { Expectations, WrongAnswer } from 'checks';

const ANGLE = 'angles.ts:angleOf';
const TOLERANCE = 1e-4;

export const expectations: Expectations = {
  edges: {
    says: {
      en: 'The middle looks straight ahead, and the edges half the field of view aside.',
      ko: '가운데는 정면을, 양 끝은 시야각의 절반만큼 옆을 봅니다.',
    },
    advice: {
      en: 'The screen reaches tan(fov / 2) to each side.',
      ko: '화면은 양옆으로 tan(fov / 2)만큼 뻗어 있습니다.',
    },
    async check(scene) {
      await scene.returns(ANGLE, [0, 1], 0, TOLERANCE);
      await scene.returns(ANGLE, [1, 1], 0.5, TOLERANCE);
      await scene.returns(ANGLE, [-1, 2], -1, TOLERANCE);
    },
  },
  between: {
    says: {
      en: 'The rays pass through evenly spaced points of a flat screen.',
      ko: '광선이 평평한 화면을 같은 간격으로 지납니다.',
    },
    advice: {
      en: 'Find the point on the screen first, and then its angle.',
      ko: '화면 위의 점을 먼저 구하고, 그 점의 각도를 구하세요.',
    },
    async check(scene) {
      await scene.returns(ANGLE, [0.5, Math.PI / 2], 0.46365, TOLERANCE);
      await scene.returns(
        ANGLE,
        [-1 / 3, (2 * Math.PI) / 3],
        -Math.PI / 6,
        TOLERANCE,
      );
    },
  },
};

export const wrongAnswers: WrongAnswer[] = [
  {
    name: 'ignores the field of view',
    replace: [[' * Math.tan(fov / 2)', '']],
    fails: 'edges',
  },
  {
    name: 'spaces the sines evenly',
    replace: [
      ['Math.atan', 'Math.asin'],
      ['Math.tan', 'Math.sin'],
    ],
    fails: 'between',
  },
  {
    name: 'a constant',
    replace: [['cameraX * Math.tan(fov / 2)', '0']],
    fails: 'edges',
  },
];
