import { playTone } from 'engine';

// Pitches are in hertz.
// ko: 음높이는 헤르츠 단위입니다.
function playTune(pitches: number[], secondsEach: number): void {
  pitches.forEach((frequency, note) => {
    playTone({
      frequency,
      seconds: 1.5 * secondsEach,
      delay: note * secondsEach,
      wave: 'triangle',
      volume: 0.4,
    });
  });
}

export function playPickUp(): void {
  playTune([988, 1319], 0.07);
}

export function playVictory(): void {
  playTune([523, 659, 784, 1047, 784, 1047], 0.13);
}
