'use client';

import { useEffect, useMemo, useState } from 'react';
import { useCourseId } from '@/components/site/strings';
import { type Strings, translator } from '@/lib/i18n/strings';
import { courseWorkspace, watchStorage } from '@/lib/workspace/browser';
import { collectCode } from '@/lib/workspace/transfer/collect';
import type { Code } from '@/lib/workspace/transfer/submission';
import { ExerciseList, type ListedChapter } from './ExerciseList';
import { SubmissionForm } from './SubmissionForm';
import { BackupButton, LoadButton } from './Transfer';
import styles from './Work.module.css';

export function MyWork({ chapters, strings }: { chapters: ListedChapter[]; strings: Strings }) {
  const t = useMemo(() => translator(strings), [strings]);
  const workspace = courseWorkspace(useCourseId());
  const exercises = useMemo(() => chapters.flatMap((chapter) => chapter.exercises), [chapters]);
  const [code, setCode] = useState<Code | null>(null);

  // Passes of lessons that have since been hidden are handed in too.
  const presentCode = useMemo(
    () => () =>
      collectCode(workspace, [...exercises.map(({ id }) => id), ...workspace.progress.passed()]),
    [workspace, exercises],
  );
  useEffect(() => {
    setCode(presentCode());
    return watchStorage(workspace.shelf.prefix, () => setCode(presentCode()));
  }, [workspace, presentCode]);

  const count = code ? Object.keys({ ...code.edits, ...code.passes }).length : 0;
  return (
    <div className={styles.page} data-ready={code ? true : undefined}>
      <header>
        <h1>{t('work.title')}</h1>
        <p>{t('work.summary')}</p>
        <noscript>{t('work.no-script')}</noscript>
      </header>
      <section>
        <h2>{t('work.hand-in')}</h2>
        <p>{t('work.hand-in-about', { count })}</p>
        <SubmissionForm code={presentCode} />
      </section>
      <section>
        <h2>{t('work.move')}</h2>
        <p>{t('work.backup-about')}</p>
        <BackupButton t={t} />
        <p>{t('work.load-about')}</p>
        <LoadButton t={t} exercises={exercises} />
      </section>
      <section>
        <h2>{t('work.progress')}</h2>
        <ExerciseList chapters={chapters} code={code} t={t} />
      </section>
    </div>
  );
}
