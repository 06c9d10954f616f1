import type { Words } from 'engine';

export interface Plane {
  name: string;
  about: Words;
  unitsPerSecond: number;
  lives: number;
}

export const PLANES: Plane[] = [
  {
    name: 'KESTREL',
    about: {
      en: 'Quick, with rapid twin guns',
      ko: '날쌘 기체, 빠른 2연장 기관총',
    },
    unitsPerSecond: 42,
    lives: 3,
  },
  {
    name: 'HERON',
    about: { en: 'Sprays a wide fan of shots', ko: '넓게 퍼지는 부채꼴 사격' },
    unitsPerSecond: 34,
    lives: 4,
  },
  {
    name: 'BISON',
    about: {
      en: 'Slow and tough, with a cannon',
      ko: '느리지만 튼튼한 기체, 강한 대포',
    },
    unitsPerSecond: 27,
    lives: 5,
  },
];
