import { type CSSProperties, type Ref, useMemo, useSyncExternalStore } from 'react';
import type { SandboxModel } from '@/components/sandbox/model/model';
import { Icon } from '@/components/ui/Icon';
import { useTranslate } from '@/components/ui/strings';
import { useStore } from '@/components/ui/useStore';
import { diagramSvg } from '@/lib/common/diagram-svg';
import { sitePath } from '@/lib/common/site-path';
import { NO_WEBGL } from '@/lib/scene/failure';
import { Handle } from './Handle';
import styles from './Stage.module.css';
import { useSceneInput } from './useSceneInput';

interface StageProps {
  sandbox: SandboxModel;
  /** Receives the layer over the picture, in which the inspector draws. */
  overlayRef: Ref<HTMLDivElement>;
}

/** The scene's picture. It keeps the last good frame whatever becomes of the run. */
export function Stage({ sandbox, overlayRef }: StageProps) {
  const { session, display, spec, state, status } = sandbox;
  const t = useTranslate();
  const controls = useStore(session.controls);
  const handlers = useSceneInput(session, controls);
  const painted = useSyncExternalStore(
    session.moment.subscribe,
    () => session.moment.get() !== null,
    () => false,
  );
  const { width, height, input, diagram } = controls;
  const svg = useMemo(() => diagram && diagramSvg(diagram), [diagram]);

  const takesKeys = input.keys && {
    tabIndex: 0,
    role: 'application',
    'aria-label': t('sandbox.keys-help'),
  };
  const waiting = state.paused && !state.inspecting && !sandbox.debugging.request;
  return (
    <div
      className={styles.stage}
      data-paper={diagram?.paper || undefined}
      style={{ '--ratio': width / height } as CSSProperties}
    >
      <div
        className={styles.picture}
        data-stage
        data-takes-pointer={input.pointer || undefined}
        data-poster={(!painted && state.failure !== null) || undefined}
        {...takesKeys}
        {...handlers}
      >
        <canvas ref={display.attach} role="img" aria-label={spec.description} />
        {spec.poster && <img src={sitePath(spec.poster)} alt={spec.description} loading="lazy" />}
        {svg && painted && (
          <div
            className={styles.diagram}
            translate="no"
            // biome-ignore lint/security/noDangerouslySetInnerHtml: labels are escaped, and the schema admits no other markup
            dangerouslySetInnerHTML={{ __html: svg }}
          />
        )}
        <div ref={overlayRef} className={styles.overlay} />
        {state.alive &&
          controls.params.map(
            (param) =>
              param.kind === 'handle' && (
                <Handle
                  key={param.name}
                  param={param}
                  onMove={(value) => session.send({ type: 'param', name: param.name, value })}
                />
              ),
          )}
      </div>
      {input.keys && status === 'running' && (
        <span className={styles.keysHint}>{t('sandbox.click-for-keys')}</span>
      )}
      {painted && (waiting || (status === 'idle' && state.phase !== 'starting')) && (
        <span className={styles.badge}>
          <Icon name={waiting ? 'pause' : 'stop'} />
          {t(waiting ? 'sandbox.paused' : 'sandbox.stopped')}
        </span>
      )}
      {state.failure?.key === NO_WEBGL && <p className={styles.caption}>{t(NO_WEBGL)}</p>}
      <noscript>
        <p className={styles.caption}>{t('sandbox.no-script')}</p>
      </noscript>
    </div>
  );
}
