import { WORLD_HEIGHT, WORLD_WIDTH } from '../../01-delta-time/flight/world';

export interface Vector {
  x: number;
  y: number;
}

const EDGE_UNITS = 4;

// #region normalise
export function normalise({ x, y }: Vector): Vector {
  const length = Math.hypot(x, y);
  if (length === 0) return { x: 0, y: 0 };
  return { x: x / length, y: y / length };
}
// #endregion

function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

// Moves `plane` by `units` the way `stick` points, inside the window.
// ko: `plane`을 `stick` 방향으로 `units`만큼, 창 안에서 옮깁니다.
export function steer(plane: Vector, stick: Vector, units: number): void {
  const direction = normalise(stick);
  const x = plane.x + direction.x * units;
  const y = plane.y + direction.y * units;
  plane.x = clamp(x, EDGE_UNITS, WORLD_WIDTH - EDGE_UNITS);
  plane.y = clamp(y, EDGE_UNITS, WORLD_HEIGHT - EDGE_UNITS);
}
