import type { Grid } from '../../02-map/top-down/grid';
import { subtract, type Vector } from '../../02-map/top-down/vector';
import { castRay } from '../torch/ray';

export function canSee(grid: Grid, guard: Vector, thief: Vector): boolean {
  const hit = castRay(grid, guard, subtract(thief, guard));
  return hit.t > 1;
}
