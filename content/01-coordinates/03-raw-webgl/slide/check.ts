import type { CheckedScene, Expectations, WrongAnswer } from 'checks';

function expectPixel(
  scene: CheckedScene,
  x: number,
  y: number,
  level: number,
): void {
  const what = { en: `Pixel (${x}, ${y})`, ko: `픽셀 (${x}, ${y})` };
  scene.equal(what, scene.pixel(x, y), [level, level, level], 8);
}

export const expectations: Expectations = {
  moved: {
    says: {
      en: 'The triangle’s bottom left corner is at the point.',
      ko: '삼각형의 왼쪽 아래 정점이 점의 위치에 있습니다.',
    },
    advice: {
      en: 'shift is in pixels. Where in the shader is the vertex still in pixels?',
      ko: 'shift는 픽셀 단위입니다. 셰이더에서 정점이 아직 픽셀 단위인 곳은 어디인가요?',
    },
    check: (scene) => scene.looksLike(),
  },
  follows: {
    says: {
      en: 'It follows the point to (40, 180).',
      ko: '점을 (40, 180)으로 옮기면 삼각형이 따라갑니다.',
    },
    advice: {
      en: 'Use the uniform, not fixed numbers.',
      ko: '고정된 수 대신 유니폼을 쓰세요.',
    },
    async check(scene) {
      await scene.play({ params: { corner: [40, 180] } });
      expectPixel(scene, 45, 182, 255);
      expectPixel(scene, 100, 294, 255);
      expectPixel(scene, 100, 177, 0);
      expectPixel(scene, 320, 170, 0);
    },
  },
};

export const wrongAnswers: WrongAnswer[] = [
  {
    name: 'adds after the projection',
    replace: [
      [
        'position + shift, 0.0, 1.0)',
        'position, 0.0, 1.0) + vec4(shift, 0, 0)',
      ],
    ],
    fails: 'moved',
  },
  {
    name: 'a constant',
    replace: [['position + shift', 'position + vec2(260.0, 140.0)']],
    fails: 'follows',
  },
];
