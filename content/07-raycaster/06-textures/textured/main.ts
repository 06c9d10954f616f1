import { gl, PixelBuffer, slider, surface } from 'engine';
import { cameraOf } from '../../05-walls/first-view/camera';
import { drawBackground } from '../../05-walls/first-view/flat-walls';
import { HALL, turnSlider } from '../../05-walls/first-view/hall';
import { CASTLE } from './castle';
import { drawWalls } from './walls';

surface.setSize(480, 320);
const buffer = new PixelBuffer(surface.width, surface.height);
const position = { x: 1.6, y: 6.3 };
const direction = turnSlider(-48);
const gloom = slider('gloom', { min: 0, max: 0.2, value: 0.01 });

export function draw(): void {
  const camera = cameraOf({ position, direction: direction() });
  drawBackground(buffer);
  drawWalls(buffer, HALL, camera, CASTLE, gloom.value);
  gl.drawPixels(buffer);
}
