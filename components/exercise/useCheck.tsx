import { type ReactNode, useRef, useState } from 'react';
import { useProgress } from '@/components/progress/useProgress';
import { LoadFailure } from '@/components/sandbox/LoadFailure';
import type { Session } from '@/components/sandbox/useSession';
import type { Verdict } from '@/lib/checks/verdict';
import type { Files } from '@/lib/sandbox/scene';

interface Checked {
  files: Files;
  verdict: Verdict;
  Report: typeof import('./Report').Report;
}

export interface Checking {
  check(): void;
  checking: boolean;
  /** Only while the code is still what was checked. */
  result?: 'pass' | 'fail';
  report: ReactNode;
}

export function useCheck(session: Session): Checking {
  const { scene, edit, spec } = session;
  const { recordPass } = useProgress();
  const [checking, setChecking] = useState(false);
  const [checked, setChecked] = useState<Checked | null>(null);
  const [error, setError] = useState<unknown>(null);
  const latest = useRef(0);

  async function check(): Promise<void> {
    if (!scene) return;
    const turn = ++latest.current;
    const { files, hashes, edited } = edit;
    setChecking(true);
    setChecked(null);
    setError(null);
    try {
      const [{ checkExercise }, { Report }] = await Promise.all([
        import('@/lib/checks/check'),
        import('./Report'),
      ]);
      const verdict = await checkExercise(scene, files);
      if (verdict.result === 'pass') recordPass(spec.id, files, hashes, edited);
      if (turn === latest.current) setChecked({ files, verdict, Report });
    } catch (failedDownload) {
      setError(failedDownload);
    }
    if (turn === latest.current) setChecking(false);
  }

  const stale = checked !== null && checked.files !== edit.files;
  const result = stale ? undefined : checked?.verdict.result;
  return {
    check,
    checking,
    result: result === 'unchecked' ? undefined : result,
    report: checked ? (
      <checked.Report session={session} verdict={checked.verdict} stale={stale} />
    ) : (
      <LoadFailure lazy={{ value: null, error, retry: check }} />
    ),
  };
}
