import type { Expectations, WrongAnswer } from 'checks';

export const expectations: Expectations = {
  shape: {
    says: {
      en: 'The triangle reaches its three corners.',
      ko: '삼각형이 세 정점의 위치에 그려집니다.',
    },
    advice: {
      en: 'How many bytes is it from one vertex’s x to the next vertex’s x?',
      ko: '한 정점의 x에서 다음 정점의 x까지는 몇 바이트인가요?',
    },
    async check(scene) {
      for (const [x, y] of [
        [70, 46],
        [405, 83],
        [201, 280],
      ]) {
        const what = {
          en: `Brightest channel at (${x}, ${y})`,
          ko: `(${x}, ${y})에서 가장 밝은 채널`,
        };
        scene.between(what, Math.max(...scene.pixel(x, y)), 1, 255);
      }
    },
  },
  colors: {
    says: {
      en: 'Its corners are pink, blue and yellow.',
      ko: '세 정점의 색이 분홍, 파랑, 노랑입니다.',
    },
    advice: {
      en: 'How many bytes come before the first red, and how many is it to the next red?',
      ko: '첫 빨강 값 앞에는 몇 바이트가 있고, 다음 빨강 값까지는 몇 바이트인가요?',
    },
    check: (scene) => scene.looksLike(),
  },
};

export const wrongAnswers: WrongAnswer[] = [
  {
    name: 'takes the stride for the gap',
    replace: [['false, stride, 0', 'false, 12, 0']],
    fails: 'shape',
  },
  {
    name: 'leaves the offset at 0',
    replace: [['stride, 2 * BYTES_PER_FLOAT', 'stride, 0']],
    fails: 'colors',
  },
];
