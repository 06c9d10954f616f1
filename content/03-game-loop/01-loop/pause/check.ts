import type { CheckedScene, Expectations, WrongAnswer } from 'checks';

type Calls = Record<'update' | 'render' | 'release', number>;

const TEN_TURNS = { seconds: 0.33, hz: 30 };

const tap = (scene: CheckedScene, code: string): Promise<void> =>
  scene.play({ seconds: 0.033, keys: [{ code, to: 0.01 }] });

async function expectTenTurns(
  scene: CheckedScene,
  update: number,
): Promise<void> {
  const before = (await scene.read('calls')) as Calls;
  await scene.play(TEN_TURNS);
  const after = (await scene.read('calls')) as Calls;
  scene.equal(
    { en: 'Calls in ten turns', ko: '열 턴 동안의 호출 수' },
    {
      update: after.update - before.update,
      render: after.render - before.render,
    },
    { update, render: 10 },
  );
}

export const expectations: Expectations = {
  pauses: {
    says: {
      en: 'P stops update but not render, and P again continues.',
      ko: 'P를 누르면 update만 멈추고 render는 계속되며, 다시 누르면 이어서 진행합니다.',
    },
    advice: {
      en: 'Whether the game is paused must last from one turn to the next.',
      ko: '멈춰 있는지 여부는 다음 턴까지 남아 있어야 합니다.',
    },
    async check(scene) {
      await expectTenTurns(scene, 10);
      await tap(scene, 'KeyP');
      await expectTenTurns(scene, 0);
      await tap(scene, 'KeyP');
      await expectTenTurns(scene, 10);
    },
  },
  held: {
    says: {
      en: 'Holding P counts as one press.',
      ko: 'P를 누르고 있어도 한 번 누른 것으로 칩니다.',
    },
    advice: {
      en: 'A finger stays on a key for several turns.',
      ko: '손가락은 여러 턴 동안 키 위에 머뭅니다.',
    },
    async check(scene) {
      await scene.play({ seconds: 0.033, keys: [{ code: 'KeyP' }] });
      await expectTenTurns(scene, 0);
    },
  },
  quits: {
    says: {
      en: 'Q still quits while the game is paused.',
      ko: '멈춘 동안에도 Q로 종료할 수 있습니다.',
    },
    advice: {
      en: 'Pause the game, not the whole turn.',
      ko: '턴 전체가 아니라 게임의 진행만 멈추세요.',
    },
    async check(scene) {
      await tap(scene, 'KeyP');
      await tap(scene, 'KeyQ');
      const calls = (await scene.read('calls')) as Calls;
      const what = { en: 'Calls of release', ko: 'release의 호출 수' };
      scene.equal(what, calls.release, 1);
    },
  },
};

export const wrongAnswers: WrongAnswer[] = [
  {
    name: 'stops rendering too',
    replace: [['if (!isPaused) game', 'if (isPaused) return;\n  game']],
    fails: 'pauses',
  },
  {
    name: 'switches in every turn that P is down',
    replace: [
      ["wasPressed('KeyP')", "wasPressed('KeyP') || keys.isDown('KeyP')"],
    ],
    fails: 'held',
  },
  {
    name: 'ignores Q while paused',
    replace: [["wasPressed('KeyQ')", "wasPressed('KeyQ') && !isPaused"]],
    fails: 'quits',
  },
];
