import type { Expectations, WrongAnswer } from 'checks';

const CLOSE = 0.01;

export const expectations: Expectations = {
  rightAngle: {
    says: {
      en: 'With a field of view of 90°, the outer rows lie on the picture’s edges.',
      ko: '시야각이 90°일 때 맨 위와 맨 아래 행이 화면의 가장자리에 놓입니다.',
    },
    advice: {
      en: 'Five rows are four units high, and half of that is above the line of sight. Math.tan takes radians.',
      ko: '다섯 행의 높이는 4이고, 그 절반이 시선 위에 있습니다. Math.tan은 라디안을 받습니다.',
    },
    async check(scene) {
      await scene.returns('cameraDistance', [5, 90], 2, CLOSE);
      await scene.returns('cameraDistance', [12, 90], 5.5, CLOSE);
    },
  },
  narrower: {
    says: {
      en: 'A narrower field of view moves the camera back by the right amount.',
      ko: '시야각이 좁아지면 카메라가 알맞은 만큼 물러납니다.',
    },
    advice: {
      en: 'The tangent of half the angle is half the height over the distance.',
      ko: '시야각 절반의 탄젠트는 높이의 절반을 거리로 나눈 값입니다.',
    },
    async check(scene) {
      await scene.returns('cameraDistance', [3, 60], Math.sqrt(3), CLOSE);
      await scene.returns('cameraDistance', [5, 45], 2 + Math.sqrt(8), CLOSE);
    },
  },
};

export const wrongAnswers: WrongAnswer[] = [
  {
    name: 'counts rows, not the gaps between them',
    replace: [['(rows - 1) / 2', 'rows / 2']],
    fails: 'rightAngle',
  },
  {
    name: 'stays in degrees',
    replace: [[' * (Math.PI / 180)', '']],
    fails: 'rightAngle',
  },
  {
    name: 'multiplies by the tangent',
    replace: [['halfHeight / Math.tan', 'halfHeight * Math.tan']],
    fails: 'narrower',
  },
  {
    name: 'a constant',
    replace: [['halfHeight / Math.tan(halfAngle)', '4.83']],
    fails: 'rightAngle',
  },
];
