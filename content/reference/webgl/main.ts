import { rawContext } from 'engine';

const webgl = rawContext();

export function draw(): void {
  webgl.disable(webgl.SCISSOR_TEST);
  webgl.clearColor(0.1, 0.12, 0.2, 1);
  webgl.clear(webgl.COLOR_BUFFER_BIT);

  // With the scissor test on, a clear fills one rectangle alone.
  // ko: 시저 테스트를 켜면 clear가 직사각형 하나만 채웁니다.
  webgl.enable(webgl.SCISSOR_TEST);
  webgl.scissor(160, 80, 160, 160);
  webgl.clearColor(1, 0.6, 0.2, 1);
  webgl.clear(webgl.COLOR_BUFFER_BIT);
}
