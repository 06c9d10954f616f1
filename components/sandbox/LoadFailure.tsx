import { useTranslate } from '@/components/site/strings';
import { DOWNLOAD_FAILED } from '@/lib/sandbox/failure';
import styles from './Sandbox.module.css';
import type { Lazy } from './useLazy';

export function LoadFailure({ lazy }: { lazy: Lazy<unknown> }) {
  const t = useTranslate();
  if (lazy.error === null) return null;
  return (
    <p className={styles.loadFailure} role="alert">
      {t(DOWNLOAD_FAILED, { detail: String(lazy.error) })}{' '}
      <button type="button" className="button" onClick={lazy.retry}>
        {t('sandbox.retry')}
      </button>
    </p>
  );
}
