import { useState } from 'react';
import { createPortal } from 'react-dom';
import { TriangleTable } from './CallDetail';
import { CallList } from './CallList';
import styles from './Calls.module.css';
import { MAX_WIRED_TRIANGLES } from './draw-wireframe';
import inspectorStyles from './Inspector.module.css';
import type { Traced } from './traced';
import { Wireframe } from './Wireframe';
import { useWords } from './words';

export function GeometryView(traced: Traced) {
  const { snapshot, overlay, chosen } = traced;
  const t = useWords();
  const [parts, setParts] = useState({ wires: true, numbers: true, arrows: true, hatching: true });
  const drawing = snapshot.calls.flatMap((call, number) => (call.indexCount > 0 ? [number] : []));
  const tabled = chosen ?? (drawing.length === 1 ? drawing[0] : null);
  const indexCount = chosen === null ? snapshot.indices.length : snapshot.calls[chosen].indexCount;
  return (
    <div className={styles.columns}>
      <div className={styles.calls}>
        <CallList {...traced} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls by keyboard */}
      <div className={styles.detail} tabIndex={0}>
        <div className={inspectorStyles.options}>
          {Object.entries(parts).map(([name, on]) => (
            <label key={name}>
              <input
                type="checkbox"
                checked={on}
                onChange={() => setParts({ ...parts, [name]: !on })}
              />
              {t(`part.${name}`)}
            </label>
          ))}
        </div>
        {indexCount / 3 > MAX_WIRED_TRIANGLES && (
          <p>{t('too-many-wires', { limit: MAX_WIRED_TRIANGLES })}</p>
        )}
        {tabled === null ? (
          <p>{t('choose-geometry')}</p>
        ) : (
          <TriangleTable key={tabled} snapshot={snapshot} number={tabled} />
        )}
      </div>
      {createPortal(
        <div className={inspectorStyles.layer}>
          <Wireframe snapshot={snapshot} chosen={chosen} {...parts} />
        </div>,
        overlay,
      )}
    </div>
  );
}
