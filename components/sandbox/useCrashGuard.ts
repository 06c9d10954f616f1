import { useEffect, useMemo, useState } from 'react';
import { useCourseId } from '@/components/site/strings';
import type { Files } from '@/lib/sandbox/scene';
import { courseShelf } from '@/lib/workspace/browser';
import { textId } from '@/lib/workspace/shelf';

function inTabStorage<T>(use: (storage: Storage) => T): T | null {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

/**
 * Where a browser gives the sandbox no process of its own, as on phones, a scene that runs out of
 * memory takes the tab with it, and would again after each reload. So the reader's `code` is noted
 * while it is on screen, and a note that outlives its page holds that code back until `release`.
 */
export function useCrashGuard(
  id: string,
  code: Files | null,
  onScreen: boolean,
): { holds: boolean; release(): void } {
  const key = `${courseShelf(useCourseId()).prefix}running:${id}`;
  const [found, setFound] = useState(() => inTabStorage((storage) => storage.getItem(key)));
  const note = useMemo(() => code && textId(JSON.stringify(code)), [code]);
  const holds = note !== null && note === found;

  useEffect(() => {
    if (!note || !onScreen || holds) return;
    const forget = (): void => void inTabStorage((storage) => storage.removeItem(key));
    inTabStorage((storage) => storage.setItem(key, note));
    addEventListener('pagehide', forget);
    return () => {
      removeEventListener('pagehide', forget);
      forget();
    };
  }, [key, note, onScreen, holds]);

  return { holds, release: () => setFound(null) };
}
