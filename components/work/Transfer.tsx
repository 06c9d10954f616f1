import { type ReactNode, useRef, useState } from 'react';
import { saveFile } from '@/components/share/save-file';
import { useCourseId } from '@/components/site/strings';
import type { TitledExercise } from '@/lib/course/exercises';
import type { Translate } from '@/lib/i18n/strings';
import { courseWorkspace } from '@/lib/workspace/browser';
import { courseDrawers } from '@/lib/workspace/drawers';
import { writeBackup } from '@/lib/workspace/transfer/backup';
import { collectBackup } from '@/lib/workspace/transfer/collect';
import { mergeWork } from '@/lib/workspace/transfer/merge';
import { readWork } from '@/lib/workspace/transfer/read';
import { fileNameOf, Refusal } from '@/lib/workspace/transfer/submission';
import { SandboxLink } from './SandboxLink';
import styles from './Work.module.css';

const wordError = (error: unknown, t: Translate): string =>
  error instanceof Refusal ? t(error.key, error.values) : t('work.failed', { detail: `${error}` });

/** Runs one job at a time, and shows what it has to say. */
function useJob(t: Translate) {
  const [busy, setBusy] = useState(false);
  const [said, setSaid] = useState<ReactNode>(null);
  async function run(job: () => Promise<ReactNode>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setSaid(await job().catch((error) => <p role="alert">{wordError(error, t)}</p>));
    setBusy(false);
  }
  const news = (
    <div className={styles.news} role="status">
      {busy ? <p>{t('work.busy')}</p> : said}
    </div>
  );
  return { run, news };
}

export function BackupButton({ t }: { t: Translate }) {
  const courseId = useCourseId();
  const { run, news } = useJob(t);

  async function download(): Promise<ReactNode> {
    const workspace = courseWorkspace(courseId);
    const all = await collectBackup(courseId, workspace, courseDrawers(courseId));
    // Swedish dates are written year first. Not `.zip`, which Safari would unpack.
    const file = fileNameOf(
      [courseId, 'backup', new Date().toLocaleDateString('sv')],
      'rasterbook',
    );
    saveFile(file, await writeBackup(all.backup, all.entries), 'application/octet-stream');
    return (
      <>
        <p>{t('work.backup-saved', { file })}</p>
        {all.partial && <p role="alert">{t('work.backup-partial')}</p>}
      </>
    );
  }

  return (
    <>
      <button type="button" className="button" onClick={() => run(download)}>
        {t('work.backup')}
      </button>
      {news}
    </>
  );
}

export function LoadButton({ t, exercises }: { t: Translate; exercises: TitledExercise[] }) {
  const courseId = useCourseId();
  const input = useRef<HTMLInputElement>(null);
  const { run, news } = useJob(t);

  async function load(file: File): Promise<ReactNode> {
    const read = await readWork(file, courseId);
    const merged = await mergeWork(read, courseWorkspace(courseId), courseDrawers(courseId));
    const { clashes, unsaved, ...counts } = merged;
    const nothingNew = Object.values(counts).every((count) => count === 0);
    return (
      <>
        <p>{t(nothingNew ? 'work.nothing-new' : 'work.loaded', { ...counts, file: file.name })}</p>
        {unsaved && <p role="alert">{t('work.unsaved')}</p>}
        {clashes.size > 0 && (
          <>
            <p>{t('work.clashes')}</p>
            <ul>
              {[...clashes].map((id) => (
                <li key={id}>
                  <SandboxLink id={id}>
                    {exercises.find((exercise) => exercise.id === id)?.title ?? id}
                  </SandboxLink>
                </li>
              ))}
            </ul>
          </>
        )}
      </>
    );
  }

  async function loadAll(files: File[]): Promise<ReactNode> {
    const reports: ReactNode[] = [];
    for (const file of files) {
      const report = await load(file).catch((error) => (
        <p role="alert">{`${file.name}: ${wordError(error, t)}`}</p>
      ));
      reports.push(<div key={reports.length}>{report}</div>);
    }
    // A tab is sent no event for its own writes.
    window.dispatchEvent(new StorageEvent('storage'));
    return reports;
  }

  return (
    <>
      <button type="button" className="button" onClick={() => input.current?.click()}>
        {t('work.load')}
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          target.value = '';
          void run(() => loadAll(files));
        }}
      />
      {news}
    </>
  );
}
