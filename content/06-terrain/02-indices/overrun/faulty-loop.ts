export interface Write {
  x: number;
  y: number;
  slot: number;
  corners: number[];
}

// What the faulty loop writes on each of its passes, in order.
// ko: 잘못된 반복문이 한 번 돌 때마다 쓰는 내용을 순서대로 모읍니다.
export function faultyWrites(width: number, height: number): Write[] {
  const writes: Write[] = [];
  for (let x = 0; x < width; x++) {
    for (let y = 0; y < height - 1; y++) {
      const slot = (x + y * (width - 1)) * 3;
      const bottomLeft = x + y * width;
      const corners = [bottomLeft + width + 1, bottomLeft + 1, bottomLeft];
      writes.push({ x, y, slot, corners });
    }
  }
  return writes;
}
