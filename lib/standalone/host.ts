import { Backend } from '../engine/backend/backend';
import { EngineError } from '../engine/errors';
import { takeFileUse } from '../engine/files';
import { addGlyphs, font } from '../engine/font';
import { art } from '../engine/images';
import { inputUse } from '../engine/input';
import { loopState } from '../engine/loop';
import { paramStates, readouts } from '../engine/params';
import { fitRawCanvas, raw } from '../engine/raw';
import { record } from '../engine/record';
import { Runner, type SceneExports } from '../engine/runner';
import { pendingTones } from '../engine/sound';
import { startReadings } from '../engine/stopwatch';
import { surface } from '../engine/surface';
import { type Input, type InputEvent, MAX_DT, type ParamValue } from '../engine/tick';
import type { Image } from '../engine/types';
import { reader } from '../engine/words';
import { type Strings, translator } from '../i18n/strings';
import { Speaker } from '../sandbox/speaker';
import { add, addControl, createPage, type Page, shareOf } from './page';

export interface Setting {
  language: string;
  /** The wording of the engine's errors. */
  strings: Strings;
  /** Font files, in base 64. */
  fonts: { basic: string; rest: string };
}

async function loadPicture(url: string): Promise<Image> {
  const element = Object.assign(document.createElement('img'), { src: url });
  await element.decode();
  const canvas = new OffscreenCanvas(element.width, element.height);
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(element, 0, 0);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

function listen(page: Page, send: (input: Input) => void): void {
  const { canvas } = page;
  const held = new Set<string>();
  const key = (code: string, down: boolean): void => {
    held[down ? 'add' : 'delete'](code);
    send({ type: 'key', code, down });
  };
  canvas.onkeydown = (event) => {
    if (/^(Tab|F\d+)$/.test(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    key(event.code, true);
  };
  canvas.onkeyup = ({ code }) => key(code, false);
  canvas.onblur = () => {
    for (const code of held) key(code, false);
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, (event) => {
      if (type === 'pointerdown') canvas.setPointerCapture(event.pointerId);
      const [across, up] = shareOf(page, event);
      const down = (event.buttons & 1) === 1;
      send({ type: 'pointer', x: across * surface.width, y: up * surface.height, down });
    });
  }
  for (const { code, label } of inputUse.touchButtons) {
    add(page.keys, 'button', {
      textContent: label,
      onpointerdown: () => key(code, true),
      onpointerleave: () => key(code, false),
      onpointerup: () => key(code, false),
    });
  }
  canvas.focus();
}

function play(page: Page, runner: Runner): void {
  const backend = new Backend();
  const speaker = new Speaker();
  const shows = new Map<string, (value: ParamValue) => void>();
  let events: InputEvent[] = [];
  let time = 0;
  let before = 0;
  const send = (input: Input): void => void events.push({ ...input, at: time });

  function present(): void {
    if (!raw.context) backend.submit(record);
    const { width, height } = surface;
    if (page.canvas.width !== width || page.canvas.height !== height) {
      Object.assign(page.canvas, { width, height });
    }
    page.stage.style.setProperty('--ratio', String(width / height));
    page.canvas.style.imageRendering = page.canvas.clientWidth >= width ? 'pixelated' : 'auto';
    page.canvas.getContext('2d')?.drawImage((raw.context ?? backend.context).canvas, 0, 0);
    for (const param of paramStates()) {
      const set = (value: ParamValue): void => send({ type: 'param', name: param.name, value });
      if (!shows.has(param.name)) shows.set(param.name, addControl(page, param, set));
      shows.get(param.name)?.(param.value);
    }
    page.readouts.textContent = Array.from(readouts, (pair) => pair.join(': ')).join('\n');
    for (const tone of pendingTones.splice(0)) {
      if (navigator.userActivation.hasBeenActive) speaker.play(tone);
    }
    const { offered } = takeFileUse();
    if (!offered) return;
    const href = URL.createObjectURL(new Blob([offered.bytes]));
    page.offer.replaceChildren();
    add(page.offer, 'a', { href, download: offered.name, textContent: offered.name });
  }

  function frame(now: number): void {
    if (before === 0 || runner.animated || events.length > 0) {
      if (before > 0) time += Math.min((now - before) / 1000, MAX_DT);
      const tick = { time, events };
      events = [];
      startReadings(tick, true);
      runner.advance(tick);
      fitRawCanvas();
      runner.draw(false);
      present();
    }
    before = now;
    if (!loopState.quit) requestAnimationFrame(frame);
  }

  listen(page, send);
  requestAnimationFrame(frame);
}

/** Runs a scene on this page. `pictures` gives the address of each name that it may load. */
export async function runScene(
  { language, strings, fonts }: Setting,
  pictures: Record<string, string>,
  loadScene: () => SceneExports | Promise<SceneExports>,
): Promise<void> {
  const page = createPage();
  const report = (error: unknown): void => {
    const isEngines = error instanceof EngineError;
    const t = translator(strings);
    page.alert.textContent = isEngines ? t(`error.${error.key}`, error.values) : String(error);
  };
  addEventListener('error', ({ error }) => report(error));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));

  reader.language = language;
  addGlyphs(fonts.basic);
  font.rest = fonts.rest;
  for (const [name, url] of Object.entries(pictures)) art.loaded.set(name, await loadPicture(url));
  art.names = Object.keys(pictures);
  startReadings({ time: 0, events: [] }, true);
  const scene = await loadScene();
  play(page, new Runner(Date.now(), () => scene));
}
