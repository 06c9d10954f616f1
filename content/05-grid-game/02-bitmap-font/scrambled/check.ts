import type { Expectations, WrongAnswer } from 'checks';

export const expectations: Expectations = {
  readable: {
    says: {
      en: 'Both lines can be read, upright and in set 0.',
      ko: '두 줄 모두 세트 0의 글자로 똑바로 보입니다.',
    },
    advice: {
      en: 'Upside-down letters mean that v runs the wrong way. Letters cut in two mean that the row is not a whole number.',
      ko: '글자가 뒤집혔다면 v의 방향이 반대이고, 글자가 둘로 잘렸다면 행 번호가 정수가 아닌 것입니다.',
    },
    check: (scene) => scene.looksLike(),
  },
};

export const wrongAnswers: WrongAnswer[] = [
  {
    name: 'does not round the row down',
    replace: [['Math.floor(glyph / 16)', '(glyph / 16)']],
    fails: 'readable',
  },
  {
    name: 'still flips v',
    replace: [
      ['top = Math', 'top = 1 - Math'],
      ['top + CELL', 'top - CELL'],
    ],
    fails: 'readable',
  },
  {
    name: 'flips only the bottom',
    replace: [['top + CELL', 'top - CELL']],
    fails: 'readable',
  },
];
