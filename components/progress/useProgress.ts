'use client';

import { useMemo, useSyncExternalStore } from 'react';
import { useCourseId } from '@/components/site/strings';
import { courseShelf, watchStorage } from '@/lib/workspace/browser';
import { PROGRESS_KEYS, Progress } from '@/lib/workspace/progress';

export interface ProgressView extends Pick<Progress, 'passOf' | 'recordPass' | 'recordVisit'> {
  lastLesson: string | null;
}

const BEFORE_HYDRATION = -1;
const courses = new Map<string, Progress>();

function progressOf(courseId: string): Progress {
  let progress = courses.get(courseId);
  if (!progress) {
    const shelf = courseShelf(courseId);
    progress = new Progress(shelf);
    courses.set(courseId, progress);
    if (typeof window !== 'undefined') watchStorage(shelf.prefix + PROGRESS_KEYS, progress.refresh);
  }
  return progress;
}

/** The reader's progress, live across tabs. It is empty on the server and while hydrating. */
export function useProgress(): ProgressView {
  const progress = progressOf(useCourseId());
  const changes = useSyncExternalStore(
    progress.subscribe,
    () => progress.changes,
    () => BEFORE_HYDRATION,
  );
  return useMemo(
    () => ({
      passOf: changes === BEFORE_HYDRATION ? () => null : progress.passOf,
      lastLesson: changes === BEFORE_HYDRATION ? null : progress.lastLesson(),
      recordPass: progress.recordPass,
      recordVisit: progress.recordVisit,
    }),
    [progress, changes],
  );
}
