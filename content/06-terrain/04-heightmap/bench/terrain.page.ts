import { buildLand } from '../landscape/land';

const SIDES = [257, 513, 1025];

function hills(side) {
  const values = Float32Array.from({ length: side * side }, (_, i) => {
    const [x, y] = [(i % side) / side, Math.floor(i / side) / side];
    return 0.5 + Math.sin(9 * x) * Math.cos(7 * y) * 0.5;
  });
  return { width: side, height: side, values };
}

/** Milliseconds for a million vertices, at each size in turn. */
export default function measure() {
  const maps = SIDES.map(hills);
  const times = Object.fromEntries(SIDES.map((side) => [side, []]));
  for (let round = -2; round < 11; round++) {
    for (const map of maps) {
      const start = performance.now();
      const { ground } = buildLand(map, 0.2, 30);
      const ms = performance.now() - start;
      if (ground.indexCount !== 6 * (map.width - 1) ** 2)
        throw new Error('Cells are missing.');
      if (round >= 0) times[map.width].push((ms * 1e6) / map.values.length);
    }
  }
  return times;
}
