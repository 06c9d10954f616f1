// The angle from straight ahead to a column's ray, in radians.
// cameraX runs from -1 to 1, and fov is the whole field of view.
// ko: 정면에서 그 열의 광선까지의 각도(라디안)입니다.
// ko: cameraX는 -1부터 1까지이고, fov는 시야각 전체입니다.
export function angleOf(cameraX: number, fov: number): number {
  return Math.atan(cameraX * Math.tan(fov / 2));
}
