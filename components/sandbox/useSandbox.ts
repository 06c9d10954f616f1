import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { useFilePanel } from '@/components/sandbox/files/useFilePanel';
import type { Marked, SandboxModel } from '@/components/sandbox/model/model';
import type { SandboxSpec } from '@/components/sandbox/model/spec';
import { useCrashGuard } from '@/components/sandbox/model/useCrashGuard';
import { useDebugging } from '@/components/sandbox/model/useDebugging';
import { useSavedEdit } from '@/components/sandbox/model/useSavedEdit';
import { useCourseId, useFetchLateStrings, useLanguage } from '@/components/ui/strings';
import { useLazy } from '@/components/ui/useLazy';
import { useOnScreen } from '@/components/ui/useOnScreen';
import { useStore } from '@/components/ui/useStore';
import { downloadText } from '@/lib/common/downloads';
import { paths } from '@/lib/common/paths';
import type { ChangeKind } from '@/lib/editor/editor';
import { loadCompiler } from '@/lib/sandbox/page/compile-scene';
import { Display } from '@/lib/sandbox/page/display';
import { loadScene } from '@/lib/sandbox/page/program';
import { Preparer } from '@/lib/sandbox/player/preparer';
import { Session } from '@/lib/sandbox/player/session';
import { statusOf } from '@/lib/sandbox/player/session-state';
import { type Failure, failureOf } from '@/lib/scene/failure';
import type { ShippedScene, SourceFiles } from '@/lib/scene/scene';
import { courseRecords } from '@/lib/workspace/browser';
import { sceneData } from '@/lib/workspace/scene-data';

/** The editor's own field, or the one that serves until the editor has loaded. */
const CODE_FIELD = '[data-editor] :is(textarea, [role="textbox"]), [data-plain-editor]';
const TAB_CRASHED: Failure = { key: 'error.tab-crashed', values: {}, place: null };

function useScene(id: string, wanted: boolean) {
  const language = useLanguage();
  const load = useCallback(() => {
    // The run would ask for this only once the scene and its art had arrived. It reports a failure.
    downloadText(paths.runtime).catch(() => {});
    return loadScene(id, language);
  }, [id, language]);
  const { value, error, retry } = useLazy(load, wanted);
  return { scene: value, failure: error === null ? null : failureOf(error), retry };
}

/** `own` takes the place of the course's scene, and is null while it is being put together. */
export function useSandbox(spec: SandboxSpec, own?: ShippedScene | null): SandboxModel {
  const language = useLanguage();
  const root = useRef<HTMLElement>(null);
  const onScreen = useOnScreen(root);
  const near = useOnScreen(root, '300px');
  const [display] = useState(() => new Display());
  const courseId = useCourseId();
  const [session] = useState(
    () => new Session(display, spec.controls, sceneData(courseRecords(courseId), spec.id)),
  );
  const [editing, setEditing] = useState(false);
  const [codeShown, setCodeShown] = useState(spec.view === 'code');
  const [chosenFile, setActiveFile] = useState(spec.file);
  const [lastChange, setLastChange] = useState<ChangeKind>('typed');
  const [marked, setMarked] = useState<{
    line: Marked;
    files: SourceFiles;
    failure: Failure | null;
  } | null>(null);
  const download = useScene(spec.id, own === undefined && (near || editing));
  const scene = own ?? download.scene;
  const edit = useSavedEdit(spec.id, scene);
  const { files } = edit;
  const debugging = useDebugging(session, files);
  const sessionState = useStore(session.state);
  const isReaders = edit.ready && (!edit.pristine || spec.project !== undefined);
  const guard = useCrashGuard(spec.id, isReaders ? files : null, onScreen);
  const failure = download.failure ?? (guard.holds ? TAB_CRASHED : sessionState.failure);
  const diagnosis = sessionState.typing ? null : sessionState.diagnosis;
  const state = { ...sessionState, failure, diagnosis };

  const filePanel = useFilePanel(spec, state.alive || failure !== null, session);
  const { loadDropped } = filePanel;
  const preparer = useMemo(
    () => (scene && edit.ready ? new Preparer(scene, language, loadDropped) : null),
    [scene, edit.ready, language, loadDropped],
  );
  // A dropped file changes the scene as a reset does.
  const revision = useMemo(() => [edit.revision, loadDropped], [edit.revision, loadDropped]);
  const offer = useCallback(
    (code: SourceFiles, isEdited: boolean, kind: ChangeKind) =>
      session.setCode(
        preparer && {
          ...preparer.for(code, isEdited),
          revision,
          held: kind === 'composing' || guard.holds,
          dragged: kind === 'adjusted',
        },
      ),
    [session, preparer, revision, guard.holds],
  );

  useEffect(() => {
    session.setWaitsToStart(matchMedia('(prefers-reduced-motion: reduce)').matches);
    return () => session.close();
  }, [session]);
  const fetchLateStrings = useFetchLateStrings();
  useEffect(() => {
    if (state.alive) fetchLateStrings();
  }, [state.alive, fetchLateStrings]);
  useEffect(() => session.setVisible(onScreen), [session, onScreen]);
  useEffect(() => offer(files, isReaders, lastChange), [offer, files, isReaders, lastChange]);

  const focusPicture = (): void =>
    root.current
      ?.querySelector<HTMLElement>('[data-stage][tabindex]')
      ?.focus({ preventScroll: true });
  const focusCode = (): void =>
    root.current?.querySelector<HTMLElement>(CODE_FIELD)?.focus({ preventScroll: true });
  const known = !edit.ready || Object.hasOwn(files, chosenFile);
  return {
    spec,
    root,
    scene,
    edit,
    filePanel,
    session,
    debugging,
    display,
    state,
    status: statusOf(state),
    activeFile: known ? chosenFile : Object.keys(files)[0],
    setActiveFile,
    codeShown,
    editing,
    marked: marked?.files === files && marked.failure === failure ? marked.line : null,
    startEditing() {
      setCodeShown(true);
      setEditing(true);
      session.startEditing();
      loadCompiler().catch(() => {});
      if (codeShown) focusCode();
      else requestAnimationFrame(focusCode);
    },
    hideCode: () => setCodeShown(false),
    scrollToCode() {
      // After the render that may first show the code.
      requestAnimationFrame(() =>
        root.current?.querySelector('[data-code-shown]')?.scrollIntoView({ block: 'nearest' }),
      );
    },
    setPaused(paused) {
      session.setPaused(paused);
      if (!paused) focusPicture();
    },
    focusPicture,
    reveal(next) {
      setMarked(next && { line: next, files, failure });
      if (!next) return;
      setCodeShown(true);
      setActiveFile(next.file);
    },
    change(file, text, kind) {
      setLastChange(kind);
      const changed = edit.change(file, text);
      // The worker draws while the page renders, whose own offer of this code then changes nothing.
      if (!guard.mayHold) offer(changed, true, kind);
    },
    run(timeLimit = true) {
      download.retry();
      guard.release();
      setMarked(null);
      session.run(timeLimit);
    },
  };
}
