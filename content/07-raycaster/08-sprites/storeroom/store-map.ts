import type { Grid } from '../../02-map/top-down/grid';

export const STORE: Grid = [
  '11111111',
  '1F0000F1',
  '10020001',
  '10120201',
  '100F0001',
  '1000G001',
  '10000001',
  '11111111',
];
