import type { Crop } from 'engine';

// Square frames in rows. All lengths are in texels.
// ko: 정사각형 프레임이 줄지어 있는 시트입니다. 길이는 모두 텍셀 단위입니다.
export interface Sheet {
  width: number;
  height: number;
  frameSide: number;
  margin: number;
  spacing: number;
}

export const ASTEROID_SHEET: Sheet = {
  width: 432,
  height: 216,
  frameSide: 32,
  margin: 2,
  spacing: 4,
};
export const FRAMES_PER_ASTEROID = 24;

// #region count
// How many whole frames fit along a side of this length.
// ko: 길이가 length인 변을 따라 온전히 들어가는 프레임의 수입니다.
export function framesAlong(length: number, sheet: Sheet): number {
  const { frameSide, margin, spacing } = sheet;
  const room = length - 2 * margin + spacing;
  return Math.max(0, Math.floor(room / (frameSide + spacing)));
}
// #endregion

// #region crop
// Frames count from 0, left to right and then downwards.
// ko: 프레임 번호는 0부터, 왼쪽에서 오른쪽으로, 위에서 아래로 매깁니다.
export function frameCrop(frame: number, sheet: Sheet): Crop {
  const { frameSide, margin, spacing } = sheet;
  const columns = framesAlong(sheet.width, sheet);
  const left = margin + (frame % columns) * (frameSide + spacing);
  const top = margin + Math.floor(frame / columns) * (frameSide + spacing);
  return [left, top + frameSide, frameSide, -frameSide];
}
// #endregion
