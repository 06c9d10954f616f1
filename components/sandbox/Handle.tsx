import type { KeyboardEvent, PointerEvent } from 'react';
import { useTranslate } from '@/components/site/strings';
import type { Param } from '@/lib/sandbox/protocol';
import styles from './Stage.module.css';

interface HandleProps {
  param: Extract<Param, { kind: 'handle' }>;
  onMove(to: [x: number, y: number]): void;
}

const ARROWS: Record<string, [right: number, up: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
const KEY_STEPS_ACROSS = 80;

const tidy = (value: number): number => Number(value.toPrecision(10));
const share = (value: number): number => Math.min(Math.max(value, 0), 1);

/** A point on the picture that the pointer drags and the arrow keys nudge. */
export function Handle({ param, onMove }: HandleProps) {
  const t = useTranslate();
  const [left, right, bottom, top] = param.view;
  const [x, y] = Array.isArray(param.value) ? param.value : [0, 0];
  const snap = (value: number): number =>
    tidy(param.step > 0 ? Math.round(value / param.step) * param.step : value);

  function drag(event: PointerEvent<HTMLElement>): void {
    event.stopPropagation();
    const box = event.currentTarget.parentElement?.getBoundingClientRect();
    if (!box || !event.currentTarget.hasPointerCapture(event.pointerId)) return;
    onMove([
      snap(left + share((event.clientX - box.left) / box.width) * (right - left)),
      snap(bottom + share((box.bottom - event.clientY) / box.height) * (top - bottom)),
    ]);
  }

  function nudge(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const size =
      (param.step || Math.abs(right - left) / KEY_STEPS_ACROSS) * (event.shiftKey ? 5 : 1);
    onMove([
      tidy(x + arrow[0] * size * Math.sign(right - left)),
      tidy(y + arrow[1] * size * Math.sign(top - bottom)),
    ]);
  }

  const [shownX, shownY] = [x, y].map((value) => Number(value.toFixed(2)));
  return (
    <button
      type="button"
      className={styles.handle}
      data-handle={param.name}
      title={param.label}
      aria-label={t('sandbox.handle', { label: param.label, x: shownX, y: shownY })}
      style={{
        left: `${share((x - left) / (right - left)) * 100}%`,
        top: `${share((y - top) / (bottom - top)) * 100}%`,
      }}
      onPointerDown={(event) => {
        event.stopPropagation();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onPointerUp={(event) => event.stopPropagation()}
      onKeyDown={nudge}
    />
  );
}
