import { gl, handle, loadImage, type Point, readout, toggle } from 'engine';
import {
  BLUE,
  box,
  faded,
  figure,
  fill,
  GREY,
  INK,
  label,
  ORANGE,
  outline,
  PANEL,
  YELLOW,
} from '../../../kit/figure';
import {
  FIRST_CODE,
  GLYPHS_ACROSS,
  GLYPHS_IN_SET,
  type GlyphBox,
  glyphBox,
} from '../scoreboard/glyphs';

// One unit is one glyph.
// ko: 좌표의 1이 글리프 한 칸입니다.
const SIDE = GLYPHS_ACROSS;
const PREVIEW = box(20, 4.5, 7, 7);
const LAST_PRINTABLE = 126;

const view = figure(-3.5, 28.5, 18, -2);
const atlas = gl.createTexture(loadImage('font.png'), { flipY: true });
const pick = handle('pick', {
  x: 7,
  y: 3,
  view,
  step: 1,
  label: { en: 'The glyph', ko: '글리프' },
});
const flip = toggle('flip', {
  value: true,
  label: { en: 'Flip v', ko: 'v 뒤집기' },
});

function drawPart(positions: Point[], part: GlyphBox): void {
  const { left, right, top, bottom } = part;
  gl.color(...INK);
  gl.drawTriangleFan({
    positions,
    texCoords: [
      [left, top],
      [right, top],
      [right, bottom],
      [left, bottom],
    ],
    texture: atlas,
  });
}

function drawAtlas(): void {
  fill(box(0, 0, SIDE, SIDE / 2), faded(ORANGE, 0.15));
  fill(box(0, SIDE / 2, SIDE, SIDE / 2), faded(BLUE, 0.15));
  drawPart(box(0, 0, SIDE, SIDE), { left: 0, right: 1, top: 1, bottom: 0 });
  label({ en: 'Set 0', ko: '세트 0' }, [-0.4, 4], ORANGE, 'right');
  label({ en: 'Set 1', ko: '세트 1' }, [-0.4, 12], BLUE, 'right');
  label('v = 1', [-0.4, 0], GREY, 'right');
  label('v = 0', [-0.4, SIDE], GREY, 'right');
  label('u = 0', [0, SIDE + 1], GREY, 'left');
  label('u = 1', [SIDE, SIDE + 1], GREY, 'right');
}

export function draw(): void {
  // The handle holds the bottom right corner, so as not to hide the glyph.
  // ko: 글리프를 가리지 않도록 손잡이는 오른쪽 아래 모서리에 둡니다.
  pick.x = Math.min(Math.max(Math.round(pick.x), 1), SIDE);
  pick.y = Math.min(Math.max(Math.round(pick.y), 1), SIDE);
  const [column, row] = [pick.x - 1, pick.y - 1];
  const glyph = row * SIDE + column;
  const part = glyphBox(glyph);
  if (!flip.value) [part.top, part.bottom] = [1 - part.top, 1 - part.bottom];

  gl.clear();
  drawAtlas();
  const rowRead = flip.value ? row : SIDE - 1 - row;
  outline(box(column, rowRead, 1, 1), ORANGE, 2);
  outline(box(column, row, 1, 1), YELLOW, 2);

  fill(PREVIEW, PANEL);
  drawPart(PREVIEW, part);
  label({ en: 'On screen', ko: '화면에 그려지는 것' }, [23.5, 1.5]);
  label(`(${part.left}, ${part.top})`, [20, 3.7], GREY, 'left');
  label(`(${part.right}, ${part.bottom})`, [27, 12.3], GREY, 'right');

  const code = FIRST_CODE + (glyph % GLYPHS_IN_SET);
  const name = code <= LAST_PRINTABLE ? ` '${String.fromCharCode(code)}'` : '';
  readout({ en: 'Code', ko: '문자 코드' }, `${code}${name}`);
  readout({ en: 'Glyph', ko: '글리프 번호' }, glyph);
  readout({ en: 'Column, row', ko: '열, 행' }, [column, row]);
}
