import { useEffect, useMemo, useState } from 'react';
import { useCourseId, useLanguage, useTranslate } from '@/components/site/strings';
import type { Image } from '@/lib/engine/types';
import type { Fault } from '@/lib/files/reading';
import { workerReader } from '@/lib/files/worker-reader';
import { requireFileSize } from '@/lib/formats/file-size';
import type { FormatError } from '@/lib/formats/format-error';
import { type Strings, translator } from '@/lib/i18n/strings';
import { downloadJson } from '@/lib/sandbox/downloads';
import { paths } from '@/lib/sandbox/paths';
import { courseDrawers } from '@/lib/workspace/drawers';
import { type FileStore, NONE_CHOSEN } from '@/lib/workspace/file-store';
import { projectPictures } from '@/lib/workspace/projects';

export interface Pictures {
  /** Null until the stored ones have been read. */
  images: Record<string, Image> | null;
  problems: string[];
  add(files: File[]): Promise<void>;
  remove(name: string): Promise<void>;
}

export const pictureStore = (courseId: string, projectId: string): FileStore =>
  courseDrawers(courseId).of(projectPictures(projectId));

async function decode(blob: Blob, read: ReturnType<typeof workerReader>): Promise<Image | Fault> {
  try {
    requireFileSize(blob.size);
  } catch (error) {
    return error as FormatError;
  }
  const reading = await read('texture', blob);
  return 'fault' in reading ? reading.fault : reading.contents;
}

/** A project's own pictures, which `loadImage` finds by their file names. */
export function usePictures(projectId: string): Pictures {
  const courseId = useCourseId();
  const language = useLanguage();
  const t = useTranslate();
  const store = useMemo(() => pictureStore(courseId, projectId), [courseId, projectId]);
  const [images, setImages] = useState<Pictures['images']>(null);
  const [problems, setProblems] = useState<string[]>([]);

  useEffect(() => {
    void (async () => {
      const { files } = await store.load().catch(() => ({ files: [] }));
      const read = workerReader();
      const decoded: Record<string, Image> = {};
      for (const { path, blob } of files) {
        const image = await decode(blob, read);
        if ('data' in image) decoded[path] = image;
      }
      setImages((addedMeanwhile) => ({ ...decoded, ...addedMeanwhile }));
    })();
  }, [store]);

  async function add(files: File[]): Promise<void> {
    const read = workerReader();
    const found: string[] = [];
    for (const file of files) {
      const path = file.name.normalize();
      const image = await decode(file, read);
      if ('data' in image) {
        const put = [
          {
            path,
            role: 'texture' as const,
            blob: new Blob([await file.arrayBuffer()]),
            at: Date.now(),
          },
        ];
        await store
          .save({ put, remove: [], chosen: NONE_CHOSEN })
          .catch(() => found.push(t('playground.picture-unsaved', { name: path })));
        setImages((before) => ({ ...before, [path]: image }));
      } else {
        const strings = await downloadJson<Strings>(paths.strings('files', language)).catch(
          () => ({}),
        );
        found.push(`${path}: ${translator(strings)(`files.${image.cause}`, image.values)}`);
      }
    }
    setProblems(found);
  }

  async function remove(name: string): Promise<void> {
    await store.save({ put: [], remove: [name], chosen: NONE_CHOSEN }).catch(() => {});
    setImages((before) =>
      Object.fromEntries(Object.entries(before ?? {}).filter(([key]) => key !== name)),
    );
  }

  return { images, problems, add, remove };
}
