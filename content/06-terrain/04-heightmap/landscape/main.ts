import { droppedHeightmap, gl, loadImage, readout, slider } from 'engine';
import { setUpStage } from '../../01-vertices/points/stage';
import {
  lookFromOrbit,
  type Orbit,
  setUpOrbit,
  steerOrbit,
} from '../../03-culling/roof/orbit';
import { redChannel, toHeightmap } from '../picture/from-picture';
import { placeTerrain, RELIEF } from '../picture/placing';
import { buildLand } from './land';
import { drawSky, drawWater } from './scenery';

// #region source
const picture = droppedHeightmap() ?? redChannel(loadImage('island.png'));
const map = toHeightmap(picture);
// #endregion

const relief = slider('relief', {
  min: 0.02,
  max: 0.4,
  value: RELIEF,
  label: { en: 'Relief', ko: '산 높이' },
});
const sun = slider('sun', {
  min: 10,
  max: 85,
  value: 30,
  step: 5,
  label: { en: 'Sun’s height', ko: '해의 고도' },
});
const sea = slider('sea', {
  min: 0,
  max: 0.6,
  value: 0.13,
  label: { en: 'Sea level', ko: '해수면' },
});
const orbit: Orbit = {
  turnDegrees: -22,
  tiltDegrees: 58,
  maxTiltDegrees: 85,
  distance: 12.6,
};
let land = buildLand(map, relief.value, sun.value);

setUpStage(1120, 700);
setUpOrbit();
gl.enable('CULL_FACE');
gl.frontFace('CW');

export function update(dt: number): void {
  steerOrbit(orbit, dt);
  if (land.relief !== relief.value || land.sunDegrees !== sun.value) {
    land = buildLand(map, relief.value, sun.value);
  }
}

export function draw(): void {
  gl.clear();
  drawSky();
  // The nearest corner looks largest; this keeps the block in the middle.
  // ko: 가까운 모퉁이가 크게 보이므로, 조금 옮겨서 가운데에 맞춥니다.
  gl.translate(-0.3, 1.1, 0);
  lookFromOrbit(orbit);
  placeTerrain(map);
  gl.drawMesh(land.ground);
  gl.drawMesh(land.sides);
  if (sea.value > 0) drawWater(map, sea.value * land.summitZ);
  readout({ en: 'Vertices', ko: '정점' }, `${map.width} × ${map.height}`);
  readout({ en: 'Triangles', ko: '삼각형' }, land.ground.indexCount / 3);
}
