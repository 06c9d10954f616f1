import { useEffect, useState } from 'react';
import type { Session } from '@/components/sandbox/useSession';
import { packShare } from '@/lib/workspace/share';

export const nameOf = ({ spec }: Session): string =>
  spec.project?.name ?? spec.id.split('/').slice(1).join(' ');

/** The fragment that carries the sandbox's present code; `too-large` if it cannot. */
export function useShareFragment(session: Session): string | null {
  const { files, hashes, edited, ready } = session.edit;
  const { project, id } = session.spec;
  const origin = project ? project.origin : id;
  const name = nameOf(session);
  const [packed, setPacked] = useState<{ files: unknown; fragment: string } | null>(null);
  useEffect(() => {
    if (!ready) return;
    let wanted = true;
    packShare({ origin, name, files, hashes, edited })
      .catch(() => 'too-large')
      .then((fragment) => wanted && setPacked({ files, fragment }));
    return () => {
      wanted = false;
    };
  }, [ready, origin, name, files, hashes, edited]);
  return packed?.files === files ? packed.fragment : null;
}
