export type Rule = (position: number, dt: number) => number;

const UNITS_PER_SECOND = 2;

// #region rules
// Tuned on a 60 Hz screen, and right only there.
// ko: 60 Hz 화면에 맞춘 값이라 그 화면에서만 맞습니다.
export const byFrame: Rule = (position) => position + UNITS_PER_SECOND / 60;

export const byTime: Rule = (position, dt) => position + UNITS_PER_SECOND * dt;
// #endregion

export const assigning: Rule = (_position, dt) => UNITS_PER_SECOND * dt;

// Where a plane is after `seconds` on a screen of `hz` frames a second.
// ko: 초당 `hz`프레임인 화면에서 `seconds`초 뒤 비행기의 위치입니다.
export function positionAfter(rule: Rule, hz: number, seconds: number): number {
  let position = 0;
  for (let frame = 0; frame < Math.round(seconds * hz); frame++) {
    position = rule(position, 1 / hz);
  }
  return position;
}
