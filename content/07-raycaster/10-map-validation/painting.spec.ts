import { expect, test } from '@playwright/test';
import { pixel, visit } from '../../../tests/browser/sandbox';

const RACE = {
  lesson: 'raycaster/map-validation',
  id: 'raycaster/map-validation/race',
};
// The figure's pixels for one cell, and the cells beside and below the first map.
const CELL = 1280 / 26.2;
const LEFT = 0.6;
const BOTTOM = 12.6;

/** Walls are brown; floor and water are blue. */
async function isWall(box, x, y) {
  const at = [x + LEFT + 0.15, BOTTOM - y - 0.15].map((cells) =>
    Math.round(cells * CELL),
  );
  const [red, , blue] = await pixel(box, ...at);
  return red > blue && red < 150;
}

test('the map is painted with the pointer and with the keyboard', async ({
  page,
}) => {
  const box = await visit(page, RACE, 'en');
  await expect(box).toHaveAttribute('data-state', 'running');
  expect(await isWall(box, 9, 9)).toBe(false);
  const canvas = await box.locator('[data-stage] > canvas').boundingBox();
  const cell = canvas.width / 26.2;
  await page.mouse.click(
    canvas.x + (LEFT + 9.5) * cell,
    canvas.y + canvas.height - (BOTTOM - 9.5) * cell,
  );
  await expect.poll(() => isWall(box, 9, 9)).toBe(true);

  for (const key of ['ArrowDown', 'Space', 'ArrowLeft']) {
    await page.keyboard.press(key);
  }
  await expect.poll(() => isWall(box, 5, 1)).toBe(true);
});
