import { useEffect, useState } from 'react';
import { useStore } from '@/components/sandbox/useStore';
import { FILE_KINDS } from '@/lib/engine/files';
import type { FileCall } from '@/lib/files/calls';
import type { Tray } from '@/lib/files/tray';
import type { Translate } from '@/lib/i18n/strings';
import type { Player } from '@/lib/sandbox/player';
import { Refusals } from './Faults';
import styles from './Files.module.css';
import { Kept, Notes } from './Kept';
import { Offer } from './Offer';
import { Pickers } from './Pickers';
import { useDrop } from './useDrop';

interface Props {
  tray: Tray;
  t: Translate;
  player: Player;
  calls: FileCall[];
}

/** What the scene's last frame had asked for, or null before there has been one. */
function useAsked(player: Player): string | null {
  const [asked, setAsked] = useState<string | null>(null);
  useEffect(
    () =>
      player.moment.subscribe(() =>
        setAsked(player.moment.get()?.frame.files.asked.join() ?? null),
      ),
    [player],
  );
  return asked;
}

export function Panel({ tray, t, player, calls }: Props) {
  const state = useStore(tray.state);
  const asked = useAsked(player);
  const kinds = FILE_KINDS.filter((kind) => (asked ?? calls).includes(kind));
  const [element, setElement] = useState<HTMLElement | null>(null);
  const isOver = useDrop(
    element?.closest('[data-sandbox]') ?? null,
    (incoming) => void tray.add(incoming, kinds),
  );

  return (
    <>
      <Offer player={player} t={t} />
      {kinds.length > 0 && (
        <section
          ref={setElement}
          className={styles.panel}
          aria-label={t('title')}
          aria-busy={state.busy}
          data-files
          data-over={isOver || undefined}
        >
          <Pickers kinds={kinds} t={t} onFiles={(incoming) => void tray.add(incoming, kinds)} />
          <Refusals refused={state.refused} t={t} onDismiss={() => tray.dismiss()} />
          <Kept tray={tray} state={state} kinds={kinds} t={t} />
          <Notes state={state} t={t} />
        </section>
      )}
    </>
  );
}
