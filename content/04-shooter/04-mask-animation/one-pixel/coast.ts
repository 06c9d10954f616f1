import { type Crop, gl, loadImage, surface } from 'engine';

const sea = gl.createTexture(loadImage('sea.png'));
const COAST: Crop = [30, 170, 80, -50];

// Fills the surface with a close-up of one island's shore.
// ko: 섬의 해안을 확대해 표면을 채웁니다.
export function drawCoast(): void {
  gl.drawTexture(sea, COAST, 0, 0, surface.width, surface.height);
}
