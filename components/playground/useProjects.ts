import { useEffect, useMemo, useState } from 'react';
import { useCourseId, useTranslate } from '@/components/site/strings';
import type { Files } from '@/lib/sandbox/scene';
import { courseShelf, watchStorage } from '@/lib/workspace/browser';
import { PROJECT_KEYS, type Project, Projects } from '@/lib/workspace/projects';
import { carriesCode, type ShareError, unpackShare } from '@/lib/workspace/share';

export interface ProjectsView {
  store: Projects;
  all: Project[];
  /** Null until storage and the address have been read. */
  current: Project | null;
  /** Why the link in the address could not be opened. */
  linkProblem: ShareError['reason'] | null;
  /** Saves the project as it is given, and shows it. */
  open(project: Project): void;
  /** Reads the store again, after a change to it. */
  refresh(): void;
}

const stores = new Map<string, Projects>();

/** The projects, and the one that is open: a link's, or else the one opened last. */
export function useProjects(starter: Files): ProjectsView {
  const courseId = useCourseId();
  const untitled = useTranslate()('playground.untitled');
  const store = stores.get(courseId) ?? new Projects(courseShelf(courseId));
  stores.set(courseId, store);
  const [all, setAll] = useState<Project[]>([]);
  const [currentId, setCurrentId] = useState<string | null>(null);
  const [linkProblem, setLinkProblem] = useState<ProjectsView['linkProblem']>(null);

  const { open, refresh } = useMemo(() => {
    const refresh = (): void => setAll(store.list());
    const open = (project: Project): void => {
      store.save({ ...project, deleted: false, openedAt: Date.now() });
      setCurrentId(project.id);
      refresh();
    };
    return { open, refresh };
  }, [store]);

  const current = all.find(({ id, deleted }) => id === currentId && !deleted) ?? null;
  const [linkRead, setLinkRead] = useState(false);

  useEffect(() => {
    async function followLink(): Promise<void> {
      if (!carriesCode(location.hash)) return setLinkRead(true);
      try {
        const { name, files, origin } = await unpackShare(location.hash);
        const project = store.findOrCreate(name || untitled, files, origin);
        open(project);
        setLinkProblem(null);
        // With the link gone from the address, a reload shows the reader's edits to it.
        if (store.isSaved(project.id)) history.replaceState(history.state, '', location.pathname);
      } catch (error) {
        setLinkProblem((error as ShareError).reason);
      }
      setLinkRead(true);
    }
    void followLink();
    addEventListener('hashchange', followLink);
    const stopWatching = watchStorage(courseShelf(courseId).prefix + PROJECT_KEYS, refresh);
    return () => {
      removeEventListener('hashchange', followLink);
      stopWatching();
    };
  }, [store, courseId, untitled, open, refresh]);

  const needsOne = linkRead && current === null;
  useEffect(() => {
    if (!needsOne) return;
    open(store.list().find(({ deleted }) => !deleted) ?? store.create(untitled, starter, null));
  }, [needsOne, store, untitled, starter, open]);

  return { store, all, current, linkProblem, open, refresh };
}
