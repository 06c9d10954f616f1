import { useEffect, useId, useRef, useState } from 'react';
import { useEmbedded } from '@/components/sandbox/embedded';
import type { Session } from '@/components/sandbox/useSession';
import { useLanguage, useTranslate } from '@/components/site/strings';
import { failureOf } from '@/lib/sandbox/failure';
import { wordFailure } from '@/lib/sandbox/wording';
import { sitePath } from '@/lib/site-path';
import styles from './Share.module.css';
import type { Format } from './take-away';
import { nameOf, useShareFragment } from './useShareFragment';

const FORMATS: Format[] = ['html', 'vite', 'png'];
const absolute = (path: string): string => location.origin + sitePath(path);

function CopyField({ label, value, focused }: { label: string; value: string; focused?: boolean }) {
  const t = useTranslate();
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState('');
  useEffect(() => {
    if (focused) field.current?.focus({ preventScroll: true });
  }, [focused]);
  async function copy(): Promise<void> {
    // Where the clipboard is not to be had, as on plain HTTP, the text is left selected.
    field.current?.select();
    await navigator.clipboard?.writeText(value).then(
      () => setCopied(value),
      () => {},
    );
  }
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <input id={id} ref={field} readOnly value={value} onFocus={({ target }) => target.select()} />
      <button type="button" className="button" disabled={!value} onClick={copy}>
        <span aria-live="polite">
          {t(value && copied === value ? 'share.copied' : 'share.copy')}
        </span>
      </button>
    </div>
  );
}

/** A link that carries the code, the code as files, and the address for embedding. */
export function SharePanel({ session }: { session: Session }) {
  const { spec } = session;
  const t = useTranslate();
  const language = useLanguage();
  const embedded = useEmbedded();
  const fragment = useShareFragment(session);
  const [problem, setProblem] = useState('');
  const link = fragment ? absolute(`/${language}/playground/#${fragment}`) : '';
  const embed = encodeURI(absolute(`/${language}/embed/${spec.id}/`));

  async function download(format: Format): Promise<void> {
    setProblem('');
    try {
      const { takeAway } = await import('./take-away');
      await takeAway(format, session, nameOf(session), language, t);
    } catch (error) {
      setProblem(wordFailure(failureOf(error), t));
    }
  }

  return (
    <div className={styles.panel} data-share>
      {fragment === 'too-large' ? (
        <p role="alert">{t('share.cannot-link')}</p>
      ) : (
        <CopyField focused label={t('share.link')} value={link} />
      )}
      <p className={styles.note}>{t(spec.project ? 'share.about-project' : 'share.about')}</p>
      <div className={styles.field}>
        <span>{t('share.take-away')}</span>
        <div className={styles.buttons}>
          {!spec.project && fragment && fragment !== 'too-large' && (
            <a className="button" href={link} target={embedded ? '_blank' : undefined}>
              {t('share.playground')}
            </a>
          )}
          {FORMATS.map((format) => (
            <button
              key={format}
              type="button"
              className="button"
              disabled={format === 'png' ? !session.player.moment.get() : !session.edit.ready}
              onClick={() => download(format)}
            >
              {t(`share.${format}`)}
            </button>
          ))}
        </div>
      </div>
      {problem && <p role="alert">{problem}</p>}
      {spec.id.split('/').length === 3 && (
        <CopyField
          label={t('share.embed')}
          value={`<iframe src="${embed}" title="${nameOf(session)}" width="100%" height="760" allow="fullscreen; clipboard-write" style="border: 0"></iframe>`}
        />
      )}
    </div>
  );
}
