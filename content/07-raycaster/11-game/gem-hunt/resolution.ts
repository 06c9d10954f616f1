export interface Size {
  width: number;
  height: number;
}

export const DEFAULT_SIZE: Size = { width: 640, height: 480 };
// A scene cannot ask how large the real screen is, so this stands in.
// ko: 예제에서는 실제 화면의 크기를 알 수 없어 이 값으로 대신합니다.
export const SCREEN: Size = { width: 1280, height: 720 };

// #region fit
export function fitted(wanted: Size, screen: Size): Size {
  return {
    width: Math.min(wanted.width, screen.width),
    height: Math.min(wanted.height, screen.height),
  };
}
// #endregion
