import { EngineError } from '../../engine/errors';
import { type Failure, SceneFailure } from '../failure';
import { describe } from './console';
import { placesIn } from './places';
import { lastThrown } from './trace';

/** The errors that beginners meet most, as Chromium and Firefox word them. */
const COMMON: [key: string, pattern: RegExp][] = [
  ['not-defined', /^(\S+) is not defined/],
  ['too-early', /^(?:Cannot access|can't access lexical declaration) '(.+?)' before/],
  ['not-function', /^(.+) is not a function/],
  [
    'of-undefined',
    /^Cannot \w+ properties of \w+ \(\w+ '(.+)'\)|^can't access property "?([^",]+)/,
  ],
  ['constant', /^Assignment to constant|^invalid assignment to const/],
  ['recursion', /^Maximum call stack size|^too much recursion/],
];

const short = (text: string): string => text.slice(0, 1000);

/** Turns whatever scene code threw into a failure at the scene's own line. */
export function explain(thrown: unknown, fallbackStack = ''): Failure {
  if (thrown instanceof SceneFailure) return thrown.failure;
  const stack =
    thrown instanceof Error
      ? String(thrown.stack)
      : thrown === lastThrown.value
        ? lastThrown.stack
        : '';
  const place = placesIn(stack)[0] ?? placesIn(fallbackStack)[0] ?? null;
  if (thrown instanceof EngineError) {
    const values = Object.entries(thrown.values).map(([key, value]) => [key, short(String(value))]);
    return { key: `error.${thrown.key}`, values: Object.fromEntries(values), place };
  }
  // The compiler reaches imports through objects named like `_engine`.
  const tidy = (text: string): string =>
    short(text).replace(/\b(?:_[a-z]\w*|exports)\.(?=\w)/g, '');
  const detail = tidy(describe(thrown));
  for (const [key, pattern] of COMMON) {
    const match = thrown instanceof Error && pattern.exec(tidy(thrown.message));
    if (match) {
      return { key: `error.${key}`, values: { name: match[1] ?? match[2] ?? '', detail }, place };
    }
  }
  return { key: 'error.thrown', values: { detail }, place };
}
