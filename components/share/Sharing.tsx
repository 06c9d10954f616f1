import { useEffect, useState } from 'react';
import { useEmbedded } from '@/components/sandbox/embedded';
import { LoadFailure } from '@/components/sandbox/LoadFailure';
import { useLazy } from '@/components/sandbox/useLazy';
import type { Session } from '@/components/sandbox/useSession';

const load = () => import('./parts');

/** The parts of a sandbox that pass code in or out. None is downloaded until one is needed. */
export function Sharing({ session, panelOpen }: { session: Session; panelOpen: boolean }) {
  const { spec, root } = session;
  const embedded = useEmbedded();
  const [linkedTo, setLinkedTo] = useState(false);
  useEffect(() => {
    if (new URLSearchParams(location.search).get('scene') !== spec.id.split('/')[2]) return;
    root.current?.scrollIntoView({ block: 'start' });
    setLinkedTo(location.hash !== '');
  }, [spec.id, root]);
  const lazy = useLazy(load, panelOpen || linkedTo || embedded);
  const parts = lazy.value;
  if (!parts) return <LoadFailure lazy={lazy} />;
  return (
    <>
      {linkedTo && <parts.CarriedCode session={session} />}
      {panelOpen && <parts.SharePanel session={session} />}
      {embedded && <parts.EmbedBar session={session} />}
    </>
  );
}
