export type Stream = () => number;

/** Mulberry32: 32 bits of state, enough for games and the same on every machine. */
export function seededStream(seed: number): Stream {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

let stream: Stream = Math.random;

export function setStream(next: Stream): void {
  stream = next;
}

export function withStream<T>(temporary: Stream, work: () => T): T {
  const before = stream;
  stream = temporary;
  try {
    return work();
  } finally {
    stream = before;
  }
}

/**
 * A random number from 0 up to, but not including, 1; `Math.random` is the same function. A replay
 * gets the same numbers, and those taken in `draw` do not disturb those in `update`.
 * @ko 0 이상 1 미만의 난수입니다. `Math.random`도 같은 함수입니다. 다시 재생하면 같은 수가 나오며,
 * `draw`에서 뽑은 난수는 `update`의 난수에 영향을 주지 않습니다.
 */
export function random(): number {
  return stream();
}
