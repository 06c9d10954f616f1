import { expect, test } from 'vitest';
import { moveDiagnosis, moveFailure } from './moved-places';

const at = (line, file = 'main.ts') => ({ file, line });
const twoDown = (file, line) => (file === 'main.ts' ? line + 2 : line);

test('an error’s line and its callers move', () =>
  expect(moveFailure({ place: at(4, 'ship.ts'), callers: [at(7)] }, twoDown)).toEqual({
    place: at(4, 'ship.ts'),
    callers: [at(9)],
  }));

test('every line that a diagnosis names moves', () => {
  const found = (place, setting, line) => ({
    place: at(place),
    setting: { name: 'blend', place: at(setting) },
    values: { line },
  });
  expect(moveDiagnosis(found(5, 3, 8), twoDown)).toEqual(found(7, 5, 10));
});
