import { useEffect, useState } from 'react';
import type { Session } from '@/components/sandbox/useSession';
import { useTranslate } from '@/components/site/strings';
import { isPassFor } from '@/lib/workspace/progress';
import { carriesCode, type Shared, ShareError, unpackShare } from '@/lib/workspace/share';
import styles from './Share.module.css';

const forgetLink = (): void => history.replaceState(history.state, '', location.pathname);

/** Brings in the code of an embed's link: at once if the reader has none here, or else on request. */
export function CarriedCode({ session: { edit, spec } }: { session: Session }) {
  const t = useTranslate();
  const [carried, setCarried] = useState<Shared | ShareError | null>(null);
  useEffect(() => {
    if (carriesCode(location.hash)) unpackShare(location.hash).then(setCarried, setCarried);
  }, []);

  const shared = carried instanceof ShareError || carried?.origin !== spec.id ? null : carried;
  function finish(use: boolean): void {
    if (shared && use) edit.restore(shared.files, shared);
    setCarried(null);
    forgetLink();
  }
  const settled = shared && edit.ready && (edit.pristine || isPassFor(shared, edit));
  useEffect(() => {
    if (settled) finish(edit.pristine);
  });

  if (carried instanceof ShareError) {
    return (
      <p className={styles.carried} role="alert">
        {t(`share.${carried.reason}`)}
      </p>
    );
  }
  if (!shared || !edit.ready || settled) return null;
  return (
    <p className={styles.carried} role="status">
      <span>{t('share.carried')}</span>
      <button type="button" className="button" onClick={() => finish(true)}>
        {t('share.use-carried')}
      </button>
      <button type="button" className="button" onClick={() => finish(false)}>
        {t('workspace.keepMine')}
      </button>
    </p>
  );
}
