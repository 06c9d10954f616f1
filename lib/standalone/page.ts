import { keyHandlers, shareOf } from '../engine/gestures';
import { draggedTo, nudgedTo, placeOf } from '../engine/handles';
import { inputUse } from '../engine/input';
import type { ParamState } from '../engine/params';
import { surface } from '../engine/surface';
import type { Input, ParamValue } from '../engine/tick';

// The page around a scene that was taken away from the course: plain DOM, and no sandbox.

const STYLE = `
body { margin: 0; background: #17181c; color: #e7e4dc; font: 15px/1.5 system-ui, sans-serif; color-scheme: dark; }
main { display: grid; justify-items: center; gap: 12px; padding: 16px; }
.stage { position: relative; width: min(100%, 78vh * var(--ratio)); }
canvas { display: block; width: 100%; outline: none; touch-action: none; }
.handle { position: absolute; width: 26px; height: 26px; margin: -13px; border: 2px solid #fff; border-radius: 50%; background: #fff2; cursor: grab; touch-action: none; }
.row { display: flex; flex-wrap: wrap; justify-content: center; align-items: center; gap: 8px 20px; }
.row label { display: flex; align-items: center; gap: 8px; }
.keys { display: none; gap: 6px; }
.keys button { min-width: 52px; height: 52px; touch-action: none; user-select: none; }
@media (any-pointer: coarse) { .keys { display: flex; } }
pre { margin: 0; white-space: pre-wrap; }
[role=alert] { color: #ff97a2; }`;

function add<K extends keyof HTMLElementTagNameMap>(
  parent: HTMLElement,
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
): HTMLElementTagNameMap[K] {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

export type Page = Record<
  'stage' | 'keys' | 'controls' | 'readouts' | 'offer' | 'alert',
  HTMLElement
> & {
  canvas: HTMLCanvasElement;
};

export function createPage(): Page {
  add(document.head, 'style', { textContent: STYLE });
  const main = add(document.body, 'main');
  const stage = add(main, 'div', { className: 'stage' });
  return {
    stage,
    canvas: add(stage, 'canvas', { tabIndex: 0 }),
    keys: add(main, 'div', { className: 'row keys' }),
    controls: add(main, 'div', { className: 'row' }),
    readouts: add(main, 'pre'),
    offer: add(main, 'div'),
    alert: add(main, 'pre', { role: 'alert' }),
  };
}

/** Passes on the picture's keys and pointer, and adds the scene's touch buttons. */
export function listen(page: Page, send: (input: Input) => void): void {
  const { canvas } = page;
  const keys = keyHandlers(new Set(), send);
  canvas.onkeydown = keys.onKeyDown;
  canvas.onkeyup = keys.onKeyUp;
  canvas.onblur = keys.onBlur;
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, (event) => {
      if (!event.isPrimary) return;
      if (type === 'pointerdown') canvas.setPointerCapture(event.pointerId);
      const [across, up] = shareOf(canvas.getBoundingClientRect(), event);
      const down = (event.buttons & 1) === 1;
      send({ type: 'pointer', x: across * surface.width, y: up * surface.height, down });
    });
  }
  for (const { code, label } of inputUse.touchButtons) {
    const press = (down: boolean) => () => send({ type: 'key', code, down });
    add(page.keys, 'button', {
      textContent: label,
      onpointerdown: press(true),
      onpointerleave: press(false),
      onpointerup: press(false),
    });
  }
  canvas.focus();
}

/** Shows a link to this file in the place of the last. */
export function showOffer({ offer }: Page, name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const link = offer.querySelector('a') ?? add(offer, 'a');
  URL.revokeObjectURL(link.href);
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(link, { href, download: name, textContent: name });
}

type Show = (value: ParamValue) => void;

function addHandle(page: Page, param: ParamState & { kind: 'handle' }, set: Show): Show {
  const handle = add(page.stage, 'button', { className: 'handle', title: param.label });
  let point: readonly number[] = [0, 0];
  handle.onpointerdown = ({ pointerId }) => handle.setPointerCapture(pointerId);
  handle.onpointermove = (event) => {
    if (!handle.hasPointerCapture(event.pointerId)) return;
    set(draggedTo(param, shareOf(page.canvas.getBoundingClientRect(), event)));
  };
  handle.onkeydown = (event) => {
    const to = nudgedTo(param, point, event);
    if (!to) return;
    event.preventDefault();
    set(to);
  };
  return (value) => {
    if (typeof value === 'object') point = value;
    Object.assign(handle.style, placeOf(param.view, point));
  };
}

/** Adds the control for a parameter, and gives the function that shows its value. */
export function addControl(page: Page, param: ParamState, set: Show): Show {
  if (param.kind === 'handle') return addHandle(page, param, set);
  if (param.kind === 'button') {
    add(page.controls, 'button', { textContent: param.label, onclick: () => set(true) });
    return () => {};
  }
  const label = add(page.controls, 'label', { textContent: param.label });
  if (param.kind === 'choice') {
    const select = add(label, 'select', { oninput: () => set(select.value) });
    for (const option of param.options) select.add(new Option(option.label, option.value));
    return (value) => Object.assign(select, { value });
  }
  if (param.kind === 'slider') {
    const input = add(label, 'input', { type: 'range', oninput: () => set(input.valueAsNumber) });
    Object.assign(input, { min: param.min, max: param.max, step: param.step });
    return (value) => Object.assign(input, { value });
  }
  const box = add(label, 'input', { type: 'checkbox', oninput: () => set(box.checked) });
  return (checked) => Object.assign(box, { checked });
}
