import { useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import type { SandboxModel } from '@/components/sandbox/model/model';
import { compileScene } from '@/lib/sandbox/page/compile-scene';
import { usedFiles } from '@/lib/sandbox/page/used-files';
import { needsOf } from '@/lib/scene/needs';
import type { ShippedScene } from '@/lib/scene/scene';
import type { StoredFile } from '@/lib/workspace/file-store';
import { packShare, type Shared, withFiles } from '@/lib/workspace/share';

export const nameOf = ({ spec }: SandboxModel): string =>
  spec.project?.name ?? spec.id.split('/').slice(1).join(' ');

interface Link {
  /** Null while it is being made, and `too-large` if even the code does not fit. */
  fragment: string | null;
  /** The reader's files that the code uses, and that did not fit. */
  leftOut: string[];
}

const NO_FILES: StoredFile[] = [];
const NOT_MADE: Link = { fragment: null, leftOut: [] };
const unchanging = () => () => {};

async function linkTo(
  scene: ShippedScene | null,
  code: Shared,
  pictures: StoredFile[],
  dropped: StoredFile[],
): Promise<Link> {
  const hasFiles = scene && pictures.length + dropped.length > 0;
  // Code that does not compile may use any of them, and is often shared to ask why.
  const needs = hasFiles ? await compileScene(scene, code.files).then(needsOf, () => null) : null;
  const used = scene && needs && (await usedFiles(scene, code.files, needs.names));
  const shared = await withFiles(code, {
    pictures: pictures.filter(({ path }) => used?.includes(path) ?? true),
    dropped: dropped.filter(
      ({ role }) => needs?.fileCalls.includes(role === 'texture' ? 'level' : role) ?? true,
    ),
  });
  return { fragment: await packShare(shared), leftOut: shared.leftOut ?? [] };
}

/** The fragment that carries the sandbox's present code, and the reader's files that it uses. */
export function useShareFragment(sandbox: SandboxModel): Link {
  const { files, hashes, edited } = sandbox.edit;
  const { project, id } = sandbox.spec;
  const { scene } = sandbox;
  const { droppedFiles } = sandbox.filePanel;
  const ready = sandbox.edit.ready && sandbox.filePanel.ready;
  const origin = project ? project.origin : id;
  const name = nameOf(sandbox);
  const pictures = project?.pictures ?? NO_FILES;
  const dropped = useSyncExternalStore(
    droppedFiles?.state.subscribe ?? unchanging,
    () => droppedFiles?.state.get().used ?? NO_FILES,
  );
  const contents = useMemo<Parameters<typeof linkTo>>(
    () => [scene, { origin, name, files, hashes, edited }, pictures, dropped],
    [scene, origin, name, files, hashes, edited, pictures, dropped],
  );
  const [made, setMade] = useState<{ contents: unknown; link: Link } | null>(null);
  useEffect(() => {
    if (!ready) return;
    let wanted = true;
    linkTo(...contents)
      .catch(() => ({ fragment: 'too-large', leftOut: [] }))
      .then((link) => wanted && setMade({ contents, link }));
    return () => {
      wanted = false;
    };
  }, [ready, contents]);
  return made?.contents === contents ? made.link : NOT_MADE;
}
