import type { Expectations, WrongAnswer } from 'checks';

export const expectations: Expectations = {
  speed: {
    says: {
      en: 'The plane climbs 150 pixels a second at any frame rate.',
      ko: '프레임 속도와 상관없이 1초에 150픽셀씩 올라갑니다.',
    },
    advice: {
      en: 'Start from the old y, and mind both units: pixels and milliseconds.',
      ko: '이전 y에서 출발하세요. 픽셀과 밀리초, 두 단위를 모두 바꿔야 합니다.',
    },
    async check(scene) {
      await scene.returns('climb', [10, 20], 10.3);
      await scene.returns('climb', [40, 4], 40.06);
      await scene.returns('climb', [5, 200], 8);
      await scene.returns('climb', [33, 0], 33);
    },
  },
  hidden: {
    says: {
      en: 'A gap longer than 250 ms counts as 250 ms.',
      ko: '250 ms보다 긴 간격은 250 ms로 칩니다.',
    },
    advice: {
      en: 'Shorten the gap before you multiply by it.',
      ko: '간격을 먼저 줄인 다음에 곱하세요.',
    },
    async check(scene) {
      await scene.returns('climb', [10, 30_000], 13.75);
      await scene.returns('climb', [50, 260], 53.75);
    },
  },
};

export const wrongAnswers: WrongAnswer[] = [
  {
    name: 'takes pixels for units',
    replace: [['150 / 10', '150']],
    fails: 'speed',
  },
  {
    name: 'has no cap',
    replace: [['Math.min(gapMs, 250)', 'gapMs']],
    fails: 'hidden',
  },
  {
    name: 'a constant step',
    replace: [['unitsPerSecond * dt', '0.3']],
    fails: 'speed',
  },
];
