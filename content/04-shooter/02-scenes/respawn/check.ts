import type { CheckedScene, Expectations, WrongAnswer } from 'checks';

// y = 10t + 10t² passes 75 at t = 2.28 s, and is 20 after one second.
const SORTIE_SECONDS = 2.28;

async function field(scene: CheckedScene, name: string): Promise<unknown> {
  return ((await scene.read('raider')) as Record<string, unknown>)?.[name];
}

export const expectations: Expectations = {
  again: {
    says: {
      en: 'The second sortie starts where the first did, and as slowly.',
      ko: '두 번째 출격도 첫 출격과 같은 자리에서 같은 속력으로 시작합니다.',
    },
    advice: {
      en: 'Which fields does frameMove change? Each needs its starting value back.',
      ko: 'frameMove가 바꾸는 필드는 무엇인가요? 모두 처음 값으로 되돌려야 합니다.',
    },
    async check(scene) {
      await scene.play({ seconds: SORTIE_SECONDS + 1, hz: 30 });
      scene.between(
        { en: 'y, a second into sortie 2', ko: '두 번째 출격 1초 뒤의 y' },
        await field(scene, 'y'),
        18,
        22,
      );
    },
  },
  counted: {
    says: {
      en: 'sorties counts 1, 2, 3.',
      ko: 'sorties는 1, 2, 3으로 늘어납니다.',
    },
    advice: {
      en: 'The count lasts through every life, and init also runs before the first.',
      ko: '횟수는 출격이 바뀌어도 남아야 합니다. 첫 출격 전에도 init이 호출됩니다.',
    },
    async check(scene) {
      for (const count of [1, 2, 3]) {
        await scene.play({ seconds: count === 1 ? 1 : SORTIE_SECONDS, hz: 30 });
        scene.equal('sorties', await field(scene, 'sorties'), count);
      }
    },
  },
};

export const wrongAnswers: WrongAnswer[] = [
  {
    name: 'keeps the speed',
    replace: [
      ['    this.unitsPerSecond = 10;\n', ''],
      ['unitsPerSecond = 0', 'unitsPerSecond = 10'],
    ],
    fails: 'again',
  },
  {
    name: 'resets the count too',
    replace: [['this.sorties++', 'this.sorties = 1']],
    fails: 'counted',
  },
  {
    name: 'counts the first twice',
    replace: [['sorties = 0', 'sorties = 1']],
    fails: 'counted',
  },
];
