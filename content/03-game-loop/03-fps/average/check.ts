import type { Expectations, WrongAnswer } from 'checks';

export const expectations: Expectations = {
  uneven: {
    says: {
      en: 'The result is what a counter would have counted.',
      ko: '프레임을 직접 세었을 때와 같은 값이 나옵니다.',
    },
    advice: {
      en: 'How many frames were there, and how many seconds did they take together?',
      ko: '프레임은 모두 몇 장이고, 합해서 몇 초가 걸렸나요?',
    },
    async check(scene) {
      await scene.returns('averageFps', [[10, 990]], 2, 0.05);
      await scene.returns('averageFps', [[20, 20, 20]], 50, 0.05);
      await scene.returns('averageFps', [[5, 5, 10, 140]], 25, 0.05);
      await scene.returns('averageFps', [[34]], 29.41, 0.05);
    },
  },
  empty: {
    says: {
      en: 'With no frames yet, the result is 0.',
      ko: '프레임이 아직 없으면 0을 돌려줍니다.',
    },
    advice: { en: '0 / 0 is NaN.', ko: '0 / 0은 NaN입니다.' },
    check: (scene) => scene.returns('averageFps', [[]], 0),
  },
};

const ANSWER = 'frameTimesMs.length / (totalMs / 1000)';

export const wrongAnswers: WrongAnswer[] = [
  {
    name: 'gives the mean frame time',
    replace: [[ANSWER, 'totalMs / frameTimesMs.length']],
    fails: 'uneven',
  },
  {
    name: 'divides by zero',
    replace: [['if (totalMs === 0) return 0;', '']],
    fails: 'empty',
  },
  { name: 'a constant', replace: [[ANSWER, '2']], fails: 'uneven' },
];
