import { readdirSync } from 'node:fs';

/** What a `NAME.bench.ts` in this folder returns from its default export. */
export interface Measured {
  /** Row label to its columns. */
  table: Record<string, Record<string, string | number>>;
  /** `ratio` is the baseline's time over ours, both from this run. */
  figures: { ratio: number } & Record<string, number>;
}

const SUFFIX = '.bench.ts';
const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const name = process.argv[2];

if (names.includes(name)) {
  const { table, figures }: Measured = await (await import(`./${name}${SUFFIX}`)).default();
  console.table(table);
  const rounded = Object.entries(figures).map(([key, value]) => [key, Number(value.toFixed(3))]);
  console.log(JSON.stringify({ name, ...Object.fromEntries(rounded) }));
} else {
  console.error(`"${name}" is not a benchmark. The benchmarks are ${names.join(', ')}.`);
  process.exitCode = 1;
}
