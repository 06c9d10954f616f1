import { useEffect, useMemo, useState } from 'react';
import { useCourseId } from '@/components/ui/strings';
import type { SourceFiles } from '@/lib/scene/scene';
import { courseRecords } from '@/lib/workspace/browser';
import { type KeyValueStorage, textId } from '@/lib/workspace/record-store';
import { storage } from '@/lib/workspace/storage';

/**
 * A note counts only if it is in both. Other tabs share localStorage, and a duplicated tab gets a
 * copy of sessionStorage, but the tab that it then hides takes its note back.
 */
function inBothStorages<T>(use: (store: KeyValueStorage) => T): T[] {
  try {
    return [storage.tab(), storage.local()].map(use);
  } catch {
    return [];
  }
}

/**
 * Where a browser gives the sandbox no process of its own, as on phones, a scene that runs out of
 * memory takes the tab with it, and would again after each reload. So the reader's `code` is noted
 * while it is on screen, and a note that outlives its page holds that code back until `release`.
 */
export function useCrashGuard(
  id: string,
  code: SourceFiles | null,
  onScreen: boolean,
): { holds: boolean; mayHold: boolean; release(): void } {
  const key = `${courseRecords(useCourseId()).prefix}running:${id}`;
  const [found, setFound] = useState(() => inBothStorages((store) => store.getItem(key)));
  const note = useMemo(() => code && textId(JSON.stringify(code)), [code]);
  const holds = note !== null && note === found[0] && note === found[1];

  const isNoted = note !== null && onScreen && !holds;
  useEffect(() => {
    if (isNoted) inBothStorages((store) => store.setItem(key, note));
  }, [key, note, isNoted]);
  useEffect(() => {
    if (!isNoted) return;
    const forget = (): void => void inBothStorages((store) => store.removeItem(key));
    addEventListener('pagehide', forget);
    return () => {
      removeEventListener('pagehide', forget);
      forget();
    };
  }, [key, isNoted]);

  return {
    holds,
    mayHold: Boolean(found[0]) && found[0] === found[1],
    release: () => setFound([]),
  };
}
