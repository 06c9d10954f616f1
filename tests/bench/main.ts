import { readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

/** What a `NAME.bench.ts` in this folder, or in a lesson's, returns from its default export. */
export interface Measured {
  /** Row label to its columns. */
  table: Record<string, Record<string, string | number>>;
  /** `ratio` is the baseline's time over ours, both from this run. */
  figures: { ratio: number } & Record<string, number>;
}

const SUFFIX = '.bench.ts';
const files = ['tests/bench', 'content'].flatMap((dir) =>
  readdirSync(dir, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => path.resolve(dir, file)),
);
const names = files.map((file) => path.basename(file, SUFFIX));
const name = process.argv[2];

if (names.includes(name)) {
  const { table, figures }: Measured = await (
    await import(pathToFileURL(files[names.indexOf(name)]).href)
  ).default();
  console.table(table);
  const rounded = Object.entries(figures).map(([key, value]) => [key, Number(value.toFixed(3))]);
  console.log(JSON.stringify({ name, ...Object.fromEntries(rounded) }));
} else {
  console.error(`"${name}" is not a benchmark. The benchmarks are ${names.join(', ')}.`);
  process.exitCode = 1;
}
