import { gl } from 'engine';
import { setUpStage } from '../../01-vertices/points/stage';
import { drawFacets, trianglesOf } from '../../02-indices/mesh/facets';
import { gridIndices } from '../../02-indices/mesh/grid-indices';
import {
  lookFromOrbit,
  type Orbit,
  setUpOrbit,
  steerOrbit,
} from '../../03-culling/roof/orbit';
import { terrainPositions } from './heightmap';
import { SMALL_MAP } from './small-map';

const positions = terrainPositions(SMALL_MAP);
const indices = gridIndices(SMALL_MAP.width, SMALL_MAP.height);
// The camera starts at (0, 0, 15).
// ko: 카메라는 (0, 0, 15)에서 출발합니다.
const orbit: Orbit = {
  turnDegrees: 0,
  tiltDegrees: 0,
  maxTiltDegrees: 90,
  distance: 15,
};

setUpStage(500, 500);
setUpOrbit();
gl.enable('CULL_FACE');
gl.frontFace('CW');

export function update(dt: number): void {
  steerOrbit(orbit, dt);
}

export function draw(): void {
  gl.clear();
  lookFromOrbit(orbit);
  drawFacets(trianglesOf(positions, indices));
}
