import { playTone, type Tone } from 'engine';
import type { Sound } from './battle';

// Notes in hertz, one after another.
// ko: 헤르츠로 적은 음을 차례로 냅니다.
function tune(notes: number[], seconds: number): Tone[] {
  return notes.map((frequency, index) => ({
    frequency,
    seconds,
    delay: index * seconds,
    volume: 0.25,
  }));
}

function rumble(frequency: number, seconds: number, volume: number): Tone[] {
  return [{ wave: 'noise', frequency, toFrequency: 80, seconds, volume }];
}

const TONES: Record<Sound | 'scene', Tone[]> = {
  shot: [{ frequency: 880, toFrequency: 330, seconds: 0.06, volume: 0.08 }],
  hit: [{ wave: 'triangle', frequency: 180, seconds: 0.03, volume: 0.2 }],
  kill: rumble(1800, 0.25, 0.35),
  hurt: rumble(900, 0.7, 0.6),
  bomb: rumble(2500, 1, 0.6),
  power: tune([523, 659, 784, 1047], 0.06),
  boss: tune([220, 156, 220, 156, 220, 156], 0.25),
  won: tune([523, 659, 784, 1047, 784, 1047, 1319], 0.15),
  lost: tune([392, 330, 262, 196], 0.3),
  scene: tune([659, 988], 0.06),
};

export function playSound(sound: Sound | 'scene'): void {
  for (const tone of TONES[sound]) playTone(tone);
}
