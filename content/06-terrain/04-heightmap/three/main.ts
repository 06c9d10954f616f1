import { droppedHeightmap, loadImage, rawContext, surface } from 'engine';
import * as THREE from 'three';
import {
  FAR,
  FIELD_OF_VIEW_DEGREES,
  NEAR,
} from '../../01-vertices/points/stage';
import { gridIndices } from '../../02-indices/mesh/grid-indices';
import {
  type Orbit,
  setUpOrbit,
  steerOrbit,
} from '../../03-culling/roof/orbit';
import { terrainPositions } from '../heights/heightmap';
import { AMBIENT, SUNLIGHT, towardsSun } from '../landscape/light';
import { redChannel, toHeightmap } from '../picture/from-picture';
import { heightColors } from '../picture/palette';
import { cellsAcross, RELIEF, WORLD_SIZE } from '../picture/placing';

const picture = droppedHeightmap() ?? redChannel(loadImage('island.png'));
const map = toHeightmap(picture);

// #region geometry
const positions = terrainPositions(map, RELIEF * cellsAcross(map));
// Reversing the list makes every triangle anticlockwise, as three.js wants.
// ko: 목록을 거꾸로 하면 모든 삼각형이 three.js의 앞면인 반시계 방향이 됩니다.
const indices = gridIndices(map.width, map.height).reverse();

const geometry = new THREE.BufferGeometry();
geometry.setAttribute('position', new THREE.BufferAttribute(positions, 3));
geometry.setAttribute('color', new THREE.BufferAttribute(heightColors(map), 4));
geometry.setIndex(new THREE.BufferAttribute(indices, 1));
geometry.computeVertexNormals();

const material = new THREE.MeshLambertMaterial({ vertexColors: true });
const terrain = new THREE.Mesh(geometry, material);
// #endregion

const unitsPerCell = WORLD_SIZE / cellsAcross(map);
terrain.scale.setScalar(unitsPerCell);
terrain.position
  .set(-(map.width - 1) / 2, -(map.height - 1) / 2, 0)
  .multiplyScalar(unitsPerCell);

// three.js divides diffuse light by π, so this strength matches ours.
// ko: three.js는 난반사광을 π로 나누므로, 세기를 π로 하면 우리 것과 같습니다.
const sky = new THREE.AmbientLight(new THREE.Color(...AMBIENT), Math.PI);
const sun = new THREE.DirectionalLight(new THREE.Color(...SUNLIGHT), Math.PI);
sun.position.set(...towardsSun(30));
const scene = new THREE.Scene().add(terrain, sky, sun);
scene.background = new THREE.Color(0.094, 0.094, 0.188);

surface.setSize(640, 440);
const context = rawContext();
const renderer = new THREE.WebGLRenderer({ context, canvas: context.canvas });
// Shows our colours as they are, with no conversion.
// ko: 색을 변환하지 않고 그대로 보여 줍니다.
renderer.outputColorSpace = THREE.LinearSRGBColorSpace;

const aspect = surface.width / surface.height;
const camera = new THREE.PerspectiveCamera(
  FIELD_OF_VIEW_DEGREES,
  aspect,
  NEAR,
  FAR,
);
const orbit: Orbit = {
  turnDegrees: -22,
  tiltDegrees: 58,
  maxTiltDegrees: 85,
  distance: 15.5,
};
setUpOrbit();

export function update(dt: number): void {
  steerOrbit(orbit, dt);
}

export function draw(): void {
  const tilt = THREE.MathUtils.degToRad(orbit.tiltDegrees);
  const turn = THREE.MathUtils.degToRad(orbit.turnDegrees);
  camera.rotation.set(tilt, 0, turn, 'ZXY');
  camera.position.set(0, 0, orbit.distance).applyEuler(camera.rotation);
  renderer.render(scene, camera);
}
