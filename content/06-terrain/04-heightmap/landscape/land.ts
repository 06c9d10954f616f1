import { gl, type Mesh } from 'engine';
import { gridIndices } from '../../02-indices/mesh/grid-indices';
import { type Heightmap, terrainPositions } from '../heights/heightmap';
import { heightColors } from '../picture/palette';
import { cellsAcross } from '../picture/placing';
import { litColors, sunshineOn, towardsSun } from './light';
import { vertexNormals } from './normals';
import { sidesMesh } from './scenery';

export interface Land {
  relief: number;
  sunDegrees: number;
  summitZ: number;
  ground: Mesh;
  sides: Mesh;
}

// #region build
export function buildLand(
  map: Heightmap,
  relief: number,
  sunDegrees: number,
): Land {
  const summitZ = relief * cellsAcross(map);
  const positions = terrainPositions(map, summitZ);
  const indices = gridIndices(map.width, map.height);
  const normals = vertexNormals(positions, indices);
  const sun = towardsSun(sunDegrees);
  const sunshine = sunshineOn(positions, map.width, sun);
  const colors = litColors(heightColors(map), normals, sun, sunshine);
  const ground = gl.createMesh({ positions, colors, indices });
  const sides = sidesMesh(map, positions);
  return { relief, sunDegrees, summitZ, ground, sides };
}
// #endregion
