import { expect, test } from 'vitest';
import { SceneManager } from './tour/scene-manager';

test('a scene finishes its move before it is destroyed and the next begins', () => {
  const manager = new SceneManager();
  const calls = [];
  for (const name of ['title', 'select']) {
    manager.add(name, {
      init: () => calls.push(`${name} init`),
      frameMove() {
        manager.goTo('select');
        calls.push(`${name} move`);
      },
      render: () => calls.push(`${name} render`),
      destroy: () => calls.push(`${name} destroy`),
    });
  }
  manager.goTo('title');
  manager.frameMove(0);
  manager.frameMove(0.01);
  manager.render();
  expect(calls).toEqual([
    'title init',
    'title move',
    'title destroy',
    'select init',
    'select render',
  ]);
});
