import { button, gl, handle, readout, slider, toggle } from 'engine';

gl.ortho(0, 480, 0, 320, -1, 1);

const corner = handle('corner', {
  x: 180,
  y: 100,
  label: { en: 'Corner', ko: '모서리' },
});
const side = slider('side', {
  min: 20,
  max: 200,
  value: 120,
  step: 1,
  label: { en: 'Side', ko: '한 변' },
});
const blue = toggle('blue', { label: { en: 'Blue', ko: '파란색' } });

function shrink(): void {
  side.value = 20;
}
button('shrink', shrink, { label: { en: 'Shrink', ko: '줄이기' } });

export function draw(): void {
  gl.clear();
  if (blue.value) gl.color(0.3, 0.7, 1);
  else gl.color(1, 0.6, 0.2);
  gl.drawRect(corner.x, corner.y, side.value, side.value);
  readout({ en: 'Area', ko: '넓이' }, side.value ** 2);
}
