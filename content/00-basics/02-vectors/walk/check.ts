import type { Expectations, WrongAnswer } from 'checks';

export const expectations: Expectations = {
  stride: {
    says: {
      en: 'A step goes straight towards the goal and is one stride long.',
      ko: '한 걸음은 목표를 똑바로 향하고 길이가 보폭과 같습니다.',
    },
    advice: {
      en: 'Take only the direction from the vector to the goal, then give it a new length.',
      ko: '목표까지의 벡터에서 방향만 얻은 다음 새 길이를 주세요.',
    },
    async check(scene) {
      await scene.returns('step', [[0, 0], [6, 8], 1], [0.6, 0.8]);
      await scene.returns('step', [[1, 2], [-9, 26], 13], [-4, 14]);
    },
  },
  arrives: {
    says: {
      en: 'A goal within one stride is reached exactly, and never passed.',
      ko: '목표가 보폭 안에 있으면 지나치지 않고 정확히 도착합니다.',
    },
    advice: {
      en: 'Compare the distance that is left with the stride. It may be 0.',
      ko: '남은 거리를 보폭과 비교하세요. 남은 거리가 0일 수도 있습니다.',
    },
    async check(scene) {
      await scene.returns('step', [[1, 1], [4, 5], 7], [4, 5]);
      await scene.returns('step', [[2, 3], [2, 3], 1], [2, 3]);
    },
  },
};

export const wrongAnswers: WrongAnswer[] = [
  {
    name: 'does not normalise',
    replace: [['vec.normalize(toGoal)', 'toGoal']],
    fails: 'stride',
  },
  { name: 'overshoots', replace: [['<= stride', '< 0']], fails: 'arrives' },
  {
    name: 'a constant',
    replace: [['  const toGoal', '  return [0.6, 0.8];\n  const toGoal']],
    fails: 'stride',
  },
];
