import { gl, PixelBuffer, surface } from 'engine';
import { cameraOf } from './camera';
import { drawBackground, drawFlatWalls } from './flat-walls';
import { HALL, turnSlider } from './hall';

surface.setSize(480, 320);
const buffer = new PixelBuffer(surface.width, surface.height);
const position = { x: 1.6, y: 6.3 };
const direction = turnSlider(-48);

export function draw(): void {
  drawBackground(buffer);
  drawFlatWalls(buffer, HALL, cameraOf({ position, direction: direction() }));
  gl.drawPixels(buffer);
}
