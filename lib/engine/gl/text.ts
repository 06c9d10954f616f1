import type { CharScreen } from '../char-screen';
import { requireOneOf, requireRange, wrongArgument } from '../errors';
import { CELL_HEIGHT, CELL_WIDTH, cellsOf, FULL_BLOCK, type Glyph, glyphFor } from '../font';
import { changed, INITIAL_PIPELINE } from '../pipeline';
import { record } from '../record';
import { startCall, state } from '../state';
import type { Words } from '../types';
import { packColor } from '../vertices';
import { say } from '../words';
import { project } from './matrices';
import { addWindowQuad, quad } from './quad';

const TEXT_PIPELINE = changed(INITIAL_PIPELINE, {
  blend: true,
  srcFactor: 'SRC_ALPHA',
  dstFactor: 'ONE_MINUS_SRC_ALPHA',
});

/** The console's colours: bit 0 is blue, bit 1 green, bit 2 red and bit 3 brightness. */
const CONSOLE_COLORS = Array.from({ length: 16 }, (_, i) => {
  const greys: Record<number, number> = { 7: 0.753, 8: 0.502 };
  const channel = (bit: number): number => greys[i] ?? (i & bit ? (i & 8 ? 1 : 0.502) : 0);
  return packColor(channel(4), channel(2), channel(1), 1);
});

/** Starts a call whenever a glyph lies in another atlas than the one before it. */
function glyphWriter(
  name: string,
  scale: number,
): (glyph: Glyph, x: number, y: number, color: number) => void {
  let current = glyphFor(0x20).atlas;
  startCall(name, 'quads', state.surface, current, TEXT_PIPELINE);
  return ({ atlas, x: u, y: v, width }, x, y, color) => {
    if (atlas !== current) startCall(name, 'quads', state.surface, atlas, TEXT_PIPELINE);
    current = atlas;
    quad.u0 = u / atlas.width;
    quad.u1 = (u + width) / atlas.width;
    quad.v0 = (v + CELL_HEIGHT) / atlas.height;
    quad.v1 = v / atlas.height;
    quad.z = 0;
    addWindowQuad(x, y, width * scale, CELL_HEIGHT * scale, color);
  };
}

const codesOf = (text: string): number[] =>
  Array.from(text.normalize(), (character) => character.codePointAt(0) ?? 0);

/**
 * The width of one line of text at scale 1: 8 pixels a Latin letter, 16 a Hangul syllable.
 * @ko 배율 1에서 글 한 줄의 너비입니다. 로마자는 8픽셀, 한글은 16픽셀입니다.
 */
export function textWidth(text: Words): number {
  return codesOf(say(text)).reduce((sum, code) => sum + cellsOf(code) * CELL_WIDTH, 0);
}

export interface TextOptions {
  /**
   * Which part of the text lies at x. By default its left end.
   * @ko 글의 어느 부분을 x에 맞출지 정합니다. 기본값은 왼쪽 끝입니다.
   */
  align?: 'left' | 'center' | 'right';
  /**
   * At 1, the default, a line is 16 pixels high. Whole numbers stay sharp.
   * @ko 1(기본값)이면 한 줄의 높이가 16픽셀입니다. 정수여야 또렷합니다.
   */
  scale?: number;
}

/**
 * Draws text in the current colour, over everything. The matrices place (x, y), which is halfway
 * up the first line; the letters themselves are always upright and sized in pixels.
 * @ko 현재 색으로 맨 위에 글을 그립니다. (x, y)는 첫 줄의 세로 가운데이며 행렬이 적용됩니다.
 * 글자 자체는 항상 똑바로 서 있고 크기는 픽셀 단위입니다.
 */
export function drawText(text: Words, x: number, y: number, options: TextOptions = {}): void {
  const { align = 'left', scale = 1 } = options;
  requireOneOf('gl.drawText', align, ['left', 'center', 'right']);
  requireRange('gl.drawText', 'scale', scale, 0, 256);
  const write = glyphWriter('drawText', scale);
  const [anchorX, anchorY] = project([x, y]);
  let bottom = Math.round(anchorY - (CELL_HEIGHT * scale) / 2);
  for (const line of say(text).split('\n')) {
    const share = { left: 0, center: 0.5, right: 1 }[align];
    let left = Math.round(anchorX - share * textWidth(line) * scale);
    for (const code of codesOf(line)) {
      if (code > 0x20) write(glyphFor(code), left, bottom, state.color);
      left += cellsOf(code) * CELL_WIDTH * scale;
    }
    bottom -= (CELL_HEIGHT + 2) * scale;
  }
}

/**
 * Shows a character screen in cells of 8 x 16 pixels, by default from the surface's top left.
 * (x, y) is its bottom left corner in pixels.
 * @ko 문자 화면을 8 x 16 픽셀 칸으로 보여 줍니다. (x, y)는 왼쪽 아래 모서리의 픽셀 좌표이며,
 * 생략하면 표면의 왼쪽 위에 맞춥니다.
 */
export function drawCharScreen(screen: CharScreen, x = 0, y?: number, scale = 1): void {
  if (!screen?.chars) throw wrongArgument('gl.drawCharScreen', 'screen', 'CharScreen', screen);
  const { chars, colors, columns, rows } = screen;
  const write = glyphWriter('drawCharScreen', scale);
  const top = y === undefined ? record.height : y + rows * CELL_HEIGHT * scale;
  const writeCell = (cell: number, code: number, color: number): void => {
    const left = x + (cell % columns) * CELL_WIDTH * scale;
    const bottom = top - (Math.floor(cell / columns) + 1) * CELL_HEIGHT * scale;
    write(glyphFor(code), left, bottom, CONSOLE_COLORS[color]);
  };
  for (let cell = 0; cell < chars.length; cell++) writeCell(cell, FULL_BLOCK, colors[cell] >> 4);
  for (let cell = 0; cell < chars.length; cell++) {
    if (chars[cell] > 0x20) writeCell(cell, chars[cell], colors[cell] & 15);
  }
}
