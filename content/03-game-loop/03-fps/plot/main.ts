import { button, now, readout, slider } from 'engine';
import { BARS, drawChart } from './bar-chart';
import { FpsCounter } from './fps-counter';

const HITCH_MS = 80;
const workMs = slider('workMs', {
  min: 0,
  max: 60,
  label: { en: 'Extra work (ms)', ko: '추가 작업 (ms)' },
});
button('hitch', () => keepBusy(HITCH_MS), {
  label: { en: 'One slow frame', ko: '느린 프레임 하나' },
});

const counter = new FpsCounter();
const frameTimesMs: number[] = [];
let lastMs = now();

function keepBusy(ms: number): void {
  const untilMs = now() + ms;
  while (now() < untilMs) {}
}

export function update(): void {
  // #region measure
  const nowMs = now();
  frameTimesMs.push(nowMs - lastMs);
  lastMs = nowMs;
  // #endregion
  if (frameTimesMs.length > BARS) frameTimesMs.shift();
  counter.count(nowMs);
  keepBusy(workMs.value);
}

// Time spent paused is not a frame.
// ko: 일시 정지한 시간은 프레임이 아닙니다.
export function resume(): void {
  lastMs = now();
}

export function draw(): void {
  drawChart(frameTimesMs, `FPS ${counter.fps}`);
  const latestMs = (frameTimesMs.at(-1) ?? 0).toFixed(1);
  readout({ en: 'Last frame (ms)', ko: '마지막 프레임 (ms)' }, latestMs);
}
