import { type DOMAttributes, type KeyboardEvent, type PointerEvent, useRef } from 'react';
import type { Player } from '@/lib/sandbox/player';
import type { Controls } from '@/lib/sandbox/player-state';

/** Tab, function keys and shortcuts stay the browser's, so that a scene never traps the keyboard. */
const isBrowsers = ({ code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  code === 'Tab' || /^F\d+$/.test(code) || ctrlKey || metaKey || altKey;

/** The picture's handlers, which pass on whatever input the scene reads. */
export function useSceneInput(
  player: Player,
  { input, width, height }: Controls,
): DOMAttributes<HTMLElement> {
  const held = useRef(new Set<string>());
  const release = (code: string): void => {
    if (held.current.delete(code)) player.send({ type: 'key', code, down: false });
  };
  const point = (event: PointerEvent<HTMLElement>, down: boolean): void => {
    if (!event.isPrimary) return;
    const box = event.currentTarget.getBoundingClientRect();
    const x = ((event.clientX - box.left) / box.width) * width;
    const y = ((box.bottom - event.clientY) / box.height) * height;
    player.send({ type: 'pointer', x, y, down });
  };
  const keys: DOMAttributes<HTMLElement> = {
    onKeyDown(event) {
      // On a Mac, keys that go up while Cmd is down send no event.
      if (event.metaKey) held.current.forEach(release);
      if (event.target !== event.currentTarget || isBrowsers(event)) return;
      event.preventDefault();
      if (held.current.has(event.code)) return;
      held.current.add(event.code);
      player.send({ type: 'key', code: event.code, down: true });
    },
    onKeyUp: (event) => release(event.code),
    onBlur: () => held.current.forEach(release),
  };
  const pointer: DOMAttributes<HTMLElement> = {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      point(event, true);
    },
    onPointerMove: (event) => point(event, event.currentTarget.hasPointerCapture(event.pointerId)),
    onPointerUp: (event) => point(event, false),
    onPointerCancel: (event) => point(event, false),
  };
  return { ...(input.keys && keys), ...(input.pointer && pointer) };
}
