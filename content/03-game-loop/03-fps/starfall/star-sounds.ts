import { playTone, type Tone } from 'engine';
import type { Outcome } from './star-rules';

const VOLUME = 0.2;
// A major pentatonic scale, in hertz: one note for each multiplier.
// ko: 5음 음계의 음높이(Hz)입니다. 배율마다 한 음씩입니다.
const NOTES = [523, 587, 659, 784, 880];
const TONES: Record<Exclude<Outcome, 'star'>, Tone> = {
  gem: { frequency: 1047, toFrequency: 2093, seconds: 0.18 },
  rock: { frequency: 900, toFrequency: 80, seconds: 0.5, wave: 'noise' },
  miss: { frequency: 196, toFrequency: 131, seconds: 0.12, wave: 'triangle' },
};

export function playOutcome(outcome: Outcome, multiplier: number): void {
  const note = {
    frequency: NOTES[(multiplier - 1) % NOTES.length],
    seconds: 0.07,
  };
  playTone({ ...(outcome === 'star' ? note : TONES[outcome]), volume: VOLUME });
}

export function playEnding(survived: boolean): void {
  const seconds = 0.14;
  const tune = survived ? NOTES : [...NOTES].reverse();
  for (const [i, frequency] of tune.entries()) {
    playTone({ frequency, seconds, delay: (i + 1) * seconds, volume: VOLUME });
  }
}
