import type { Expectations, WrongAnswer } from 'checks';

// Where the spokes and cabins overlap, either may be drawn first.
const OVERLAP = { share: 0.08 };

export const expectations: Expectations = {
  wheel: {
    says: {
      en: 'Six spokes leave the centre, each with an upright cabin at its end.',
      ko: '중심에서 살 여섯 개가 뻗고, 끝마다 객실이 똑바로 매달립니다.',
    },
    advice: {
      en: 'Each spoke must start from the same axes, and each cabin needs axes that are not turned.',
      ko: '살은 모두 같은 좌표축에서 시작해야 하고, 객실은 돌아가지 않은 좌표축에서 그려야 합니다.',
    },
    check: (scene) => scene.looksLike(undefined, OVERLAP),
  },
  turned: {
    says: {
      en: 'The cabins stay upright as the wheel turns.',
      ko: '바퀴가 돌아도 객실은 똑바로 있습니다.',
    },
    advice: {
      en: 'Move the slider and watch one cabin.',
      ko: '슬라이더를 움직이면서 객실 하나를 지켜보세요.',
    },
    async check(scene) {
      await scene.play({ params: { turn: 110 } });
      await scene.looksLike('turned', OVERLAP);
    },
  },
};

export const wrongAnswers: WrongAnswer[] = [
  {
    name: 'lets the cabins tip',
    replace: [['gl.rotate(-degrees);', '']],
    fails: 'wheel',
  },
  {
    name: 'does not restore the matrix',
    replace: [['gl.popMatrix();', '']],
    fails: 'wheel',
  },
  {
    name: 'turns back by a constant',
    replace: [['gl.rotate(-degrees)', 'gl.rotate(-15 - cabin * 60)']],
    fails: 'turned',
  },
];
