import { column, inBrowser, summary } from '../../../../tests/bench/compare';

/** The game's update and draw in the sandbox, against the same files bundled. */
export default async function measure() {
  const page = `${import.meta.dirname}/frames.page.ts`;
  const frames = await inBrowser(page, 'no sandbox');
  const [code, whole] = ['ms', 'wholeMs'].map((field) =>
    summary(column(frames, field), 'no sandbox', 'sandbox'),
  );
  const rows = Object.entries(whole.table).map(([name, row]) => [
    `${name}, until the pixels are on the page`,
    row,
  ]);
  return {
    table: { ...code.table, ...Object.fromEntries(rows) },
    figures: { ...code.figures, ratioWithReadBack: whole.figures.ratio },
  };
}
