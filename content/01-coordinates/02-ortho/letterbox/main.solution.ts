import { gl, loop, slider, surface } from 'engine';

const GAME_WIDTH = 480;
const GAME_HEIGHT = 800;

type Viewport = [x: number, y: number, width: number, height: number];

// The largest viewport of the game's shape, centred on the screen.
// ko: 게임과 비율이 같으면서 화면 가운데에 놓이는 가장 큰 뷰포트입니다.
export function fit(screenWidth: number, screenHeight: number): Viewport {
  const scale = Math.min(screenWidth / GAME_WIDTH, screenHeight / GAME_HEIGHT);
  const width = GAME_WIDTH * scale;
  const height = GAME_HEIGHT * scale;
  return [
    (screenWidth - width) / 2,
    (screenHeight - height) / 2,
    width,
    height,
  ];
}

const screenWidth = slider('screenWidth', { min: 120, max: 640, value: 600 });
surface.setSize(screenWidth.value, 400);
loop.onlyOnInput();

export function update(): void {
  surface.setSize(screenWidth.value, 400);
}

export function draw(): void {
  gl.clear();
  gl.viewport(...fit(surface.width, surface.height));
  gl.ortho(0, GAME_WIDTH, 0, GAME_HEIGHT, 1, -1);
  gl.color(0.16, 0.2, 0.3);
  gl.drawRect(0, 0, GAME_WIDTH, GAME_HEIGHT);
  gl.color(1, 0.85, 0.35);
  gl.drawRect(120, 280, 240, 240);
}
