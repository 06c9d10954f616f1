'use client';

import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { useLanguage, useTranslate } from '@/components/site/strings';
import type { CreateEditor, Editor, EditorOptions, Mark } from '@/lib/editor/editor';
import { loadEditor } from '@/lib/editor/load';
import styles from './CodePane.module.css';

interface LiveEditorProps extends Omit<EditorOptions, 'onHelpFailure' | 'translate'> {
  revision: number;
  activeFile: string;
  mark: Mark | null;
  /** Whether the editor has taken the place of the highlighted text. */
  live: boolean;
  onLive(live: boolean): void;
}

/** Downloads the editor, holding what is typed meanwhile, and then keeps it in step with props. */
export function LiveEditor(props: LiveEditorProps) {
  const { revision, activeFile, mark, live } = props;
  const t = useTranslate();
  const language = useLanguage();
  const host = useRef<HTMLDivElement>(null);
  const typeAhead = useRef<HTMLTextAreaElement>(null);
  const editor = useRef<Editor | null>(null);
  const latest = useRef({ ...props, t });
  const [download, setDownload] = useState<{ create: CreateEditor } | 'failed' | null>(null);
  const [composing, setComposing] = useState(false);
  const [retryHelp, setRetryHelp] = useState<(() => void) | null>(null);

  useLayoutEffect(() => {
    latest.current = { ...props, t };
  });

  useLayoutEffect(() => {
    if (download !== null) return;
    typeAhead.current?.focus({ preventScroll: true });
    let wanted = true;
    loadEditor(language).then(
      (create) => wanted && setDownload({ create }),
      () => wanted && setDownload('failed'),
    );
    return () => {
      wanted = false;
    };
  }, [download, language]);

  // Taking the focus in the middle of a Hangul syllable would split it.
  const create = download && download !== 'failed' && !composing ? download.create : null;

  useLayoutEffect(() => {
    if (!create || !host.current) return;
    const created = create(host.current, {
      files: latest.current.files,
      viewOf: (file) => latest.current.viewOf(file),
      labelOf: (file) => latest.current.labelOf(file),
      onChange: (...change) => latest.current.onChange(...change),
      onLine: (place) => latest.current.onLine(place),
      onScroll: (file, view) => latest.current.onScroll(file, view),
      onHelpFailure: (retry) => setRetryHelp(() => retry),
      translate: latest.current.t,
    });
    editor.current = created;
    created.show(latest.current.activeFile);
    const field = typeAhead.current;
    if (field) {
      if (document.activeElement === field) created.focus();
      if (field.value) created.insert(field.value);
      field.value = '';
    }
    latest.current.onLive(true);
    return () => {
      editor.current = null;
      created.dispose();
      latest.current.onLive(false);
    };
  }, [create]);

  const writtenRevision = useRef(revision);
  useLayoutEffect(() => {
    if (writtenRevision.current !== revision) editor.current?.replaceFiles(latest.current.files);
    writtenRevision.current = revision;
    editor.current?.show(activeFile);
  }, [revision, activeFile]);

  const { file, line, kind } = mark ?? {};
  // biome-ignore lint/correctness/useExhaustiveDependencies: replaced text loses its mark
  useEffect(() => {
    const here = create && file === activeFile && line && kind;
    editor.current?.setMark(here ? { file, line, kind } : null);
  }, [create, activeFile, file, line, kind, revision]);

  return (
    <>
      <div ref={host} className={styles.host} hidden={!create} data-editor />
      {retryHelp && (
        <div className={styles.loading}>
          <span role="status">{t('editor.helpFailed')}</span>
          <button type="button" className={styles.retry} onClick={retryHelp}>
            {t('editor.retry')}
          </button>
        </div>
      )}
      <div className={styles.loading} hidden={live}>
        <span role="status">{t(download === 'failed' ? 'editor.failed' : 'editor.loading')}</span>
        {download === 'failed' && (
          <button type="button" className={styles.retry} onClick={() => setDownload(null)}>
            {t('editor.retry')}
          </button>
        )}
        <textarea
          ref={typeAhead}
          rows={1}
          aria-label={t('editor.typeAhead')}
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          data-type-ahead
          onCompositionStart={() => setComposing(true)}
          onCompositionEnd={() => setComposing(false)}
        />
      </div>
    </>
  );
}
