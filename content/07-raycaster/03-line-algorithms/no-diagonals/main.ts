import { drawLineFigure, lineEnds } from '../dda-steps/line-figure';
import { staircase } from './staircase';

export function draw(): void {
  const [from, to] = lineEnds();
  drawLineFigure(staircase(from, to));
}
