import { button, loop, slider, toggle } from 'engine';

const STEPS_PER_SECOND = 6;
const REST_STEPS = 12;

export interface Playback {
  step: { value: number };
  // Plays on, and starts again a moment after `lastStep`.
  // ko: 재생을 이어 가고, `lastStep`에 닿으면 잠시 쉬었다가 처음으로 갑니다.
  advance(dt: number, lastStep: number): void;
}

export function playback(max: number, isPlaying: boolean): Playback {
  const step = slider('step', {
    min: 0,
    max,
    label: { en: 'Step', ko: '단계' },
  });
  const plays = toggle('plays', {
    value: isPlaying,
    label: { en: 'Animate', ko: '자동 진행' },
  });
  const next = (): void => {
    plays.value = false;
    step.value = Math.min(step.value + 1, max);
  };
  button('next', next, { label: { en: 'Next step', ko: '다음 단계' } });

  let stepsDue = 0;
  return {
    step,
    advance(dt: number, lastStep: number): void {
      loop.onlyOnInput(!plays.value);
      if (plays.value) stepsDue += dt * STEPS_PER_SECOND;
      const isAtEnd = step.value >= Math.min(lastStep, max);
      const cost = isAtEnd ? REST_STEPS : 1;
      if (!plays.value || stepsDue < cost) return;
      stepsDue = Math.min(stepsDue - cost, 1);
      step.value = isAtEnd ? 0 : step.value + 1;
    },
  };
}
