import { gl, loadImage, readout, surface } from 'engine';
import { setUpStage } from '../../01-vertices/points/stage';
import { gridIndices } from '../../02-indices/mesh/grid-indices';
import {
  lookFromOrbit,
  type Orbit,
  setUpOrbit,
  steerOrbit,
} from '../../03-culling/roof/orbit';
import { terrainPositions } from '../heights/heightmap';
import { redChannel, toHeightmap } from './from-picture';
import { heightColors } from './palette';
import { cellsAcross, placeTerrain, RELIEF } from './placing';

// #region mesh
const image = loadImage('island.png');
const map = toHeightmap(redChannel(image));
const mesh = gl.createMesh({
  positions: terrainPositions(map, RELIEF * cellsAcross(map)),
  colors: heightColors(map),
  indices: gridIndices(map.width, map.height),
});
// #endregion

const INSET_SIZE = 150;
const texture = gl.createTexture(image);
const orbit: Orbit = {
  turnDegrees: 0,
  tiltDegrees: 50,
  maxTiltDegrees: 85,
  distance: 15,
};

setUpStage(640, 440);
setUpOrbit();
gl.enable('CULL_FACE');
gl.frontFace('CW');

export function update(dt: number): void {
  steerOrbit(orbit, dt);
}

export function draw(): void {
  gl.clear();
  lookFromOrbit(orbit);
  placeTerrain(map);
  gl.drawMesh(mesh);

  gl.disable('DEPTH_TEST');
  const { width, height } = image;
  const y = surface.height - INSET_SIZE;
  gl.drawTexture(
    texture,
    [0, height, width, -height],
    0,
    y,
    INSET_SIZE,
    INSET_SIZE,
  );
  readout({ en: 'Vertices', ko: '정점' }, mesh.vertexCount);
  readout({ en: 'Triangles', ko: '삼각형' }, mesh.indexCount / 3);
}
