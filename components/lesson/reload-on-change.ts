// Only `npm run dev` loads this. Next cannot see what is read from content/, so that command
// rewrites a stamp on each change, and the page loads again.
import { paths } from '@/lib/common/paths';
import { sitePath } from '@/lib/common/site-path';

const INTERVAL_MS = 100;
const NOT_FOUND_INTERVAL_MS = 1000;
const NOT_FOUND_TRIES = 15;
/** The stamp is kept through a reload, or a file that is saved during one would be missed. */
const KEY = 'content-stamp';

async function poll(): Promise<void> {
  const stamp = await fetch(sitePath(paths.contentStamp), { cache: 'no-store' })
    .then((response) => (response.ok ? response.text() : ''))
    .catch(() => '');
  const known = sessionStorage.getItem(KEY);
  if (stamp) sessionStorage.setItem(KEY, stamp);
  if (stamp && known && stamp !== known) location.reload();
  else setTimeout(poll, INTERVAL_MS);
}

poll();

/** Next answers from its last list of pages while it makes a new one, so a new lesson is at first not found. */
async function reloadOnceFound(): Promise<void> {
  for (let tries = 0; tries < NOT_FOUND_TRIES; tries++) {
    await new Promise((resolve) => setTimeout(resolve, NOT_FOUND_INTERVAL_MS));
    const response = await fetch(location.href, { method: 'HEAD' }).catch(() => null);
    if (response?.ok) return location.reload();
  }
}

const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
if (navigation?.responseStatus === 404) reloadOnceFound();

// After a mistake in a lesson, React renders the page in the browser and warns of its inline
// scripts. Next would show that warning in front of the mistake itself, and replaces
// console.error later than this runs.
const quieten =
  (log: typeof console.error) =>
  (...values: unknown[]): void => {
    if (!String(values[0]).startsWith('Encountered a script tag')) log(...values);
  };
let logError = quieten(console.error);
Object.defineProperty(console, 'error', {
  get: () => logError,
  set: (log: typeof console.error) => {
    logError = quieten(log);
  },
});
