import { expectMistake, gl } from 'engine';

// Take this line out to see what the page would say.
// ko: 이 줄을 지우면 페이지가 무엇을 알려 주는지 볼 수 있습니다.
expectMistake('index-count');

export function draw(): void {
  gl.clear();
  gl.color(1, 0.6, 0.2);
  gl.drawTriangles({
    positions: [
      [-0.6, -0.6],
      [0.6, -0.6],
      [0.6, 0.6],
      [-0.6, 0.6],
    ],
    // The second triangle lacks its last index, and is not drawn.
    // ko: 둘째 삼각형은 마지막 인덱스가 빠져서 그려지지 않습니다.
    indices: [0, 1, 2, 0, 2],
  });
}
