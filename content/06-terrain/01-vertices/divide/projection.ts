// #region divide
// `y` is measured from the line of sight, and `ahead` along it.
// ko: `y`는 시선에서 위로 잰 거리, `ahead`는 시선을 따라 잰 거리입니다.
export function toClipSpace(
  y: number,
  ahead: number,
  fieldOfViewDegrees: number,
): { y: number; w: number } {
  const halfAngle = (fieldOfViewDegrees / 2) * (Math.PI / 180);
  return { y: y / Math.tan(halfAngle), w: ahead };
}
// #endregion
