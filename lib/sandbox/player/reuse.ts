import type { Program } from '../protocol';
import { usesLibraries } from '../uses-libraries';

const REACHES_OUT =
  /\b(?:globalThis|self(?!-)|prototype|constructor(?!\s*\()|Promise|async|await|eval|Function|Reflect|defineProperty|freeze|addEventListener|rawContext|import\s*\()(?![a-z])/;
const CHANGES_SHARED =
  /(?:\b(?:[A-Z]\w*|console|performance|keys|pointer|loop|surface|shapes|saved)|\bas\b[^;\n]*\))\.\w+\s*=(?![=>])/;

/**
 * Whether a run of this program leaves nothing in its worker but the engine's state, which a restart
 * puts back. A word in a comment may make it false, which only costs a new worker.
 */
export function leavesWorkerClean(program: Program): boolean {
  if (usesLibraries(program) || program.sites) return false;
  return !Object.values(program.sources).some(
    (text) => REACHES_OUT.test(text) || CHANGES_SHARED.test(text),
  );
}
