import { gl, PixelBuffer, surface } from 'engine';
import { drawMap, drawPlayer } from '../top-down/draw-map';
import { findStart } from './find-start';

const MAP = [
  '111111',
  '1000011111',
  '1011000001',
  '1001000N01',
  '1000000001',
  '1000111111',
  '11111',
];

surface.setSize(320, 224);
const buffer = new PixelBuffer(surface.width, surface.height);

export function draw(): void {
  drawMap(buffer, MAP);
  drawPlayer(buffer, findStart(MAP));
  gl.drawPixels(buffer);
}
