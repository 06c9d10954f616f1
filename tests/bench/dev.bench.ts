import { appendFileSync } from 'node:fs';
import path from 'node:path';
import { launchBrowser } from '../../lib/cli/harness/browser';
import { pageIn } from '../../lib/course/read/folders';
import { scenesOf } from '../../lib/course/read/scenes';
import { language, lessons, sceneHost, show } from '../browser/sandbox';
import { run, serving, write } from '../stress/project';
import { COPY, tableOf, timed, withCopy } from './course-copy';

/** `SAVES=3` gives medians, and takes a minute. */
const SAVES = Number(process.env.SAVES ?? 1);
const RELOAD = 'for comparison: a reload, until its scene runs';
const SCENE_SAVE = 'dev: a saved scene, until it runs';

/** An empty site stands in for the build, since the server reads a file only when it is asked for. */
async function start() {
  write(path.join(COPY, 'out/index.html'), '');
  write(path.join(COPY, 'out/build.json'), '{}');
  write(
    path.join(COPY, '.next/record.mts'),
    `import { buildInputs, recordBuild } from '../lib/cli/system/built-from'; recordBuild(buildInputs());`,
  );
  await run(COPY, 'node --import tsx .next/record.mts');
  const ms = await timed(() => serving(COPY, 'npm start', {}, (address) => fetch(address)));
  return { 'start: nothing changed': ms };
}

async function saves(page, address) {
  const lesson = lessons.find(({ id }) => id === sceneHost.lesson);
  const scene = scenesOf(lesson).find(({ id }) => id === sceneHost.id);
  const inCopy = (file) => path.join(COPY, path.relative('.', file));
  const sandbox = `[data-sandbox="${scene.id}"]`;
  const shown = (selector, text = '') =>
    page.waitForFunction(
      ([at, part]) => document.querySelector(at)?.textContent.includes(part),
      [selector, text],
      { polling: 20 },
    );
  const running = () => shown(`${sandbox}[data-state="running"]`);
  const median = async (work) => {
    const times = [];
    for (let save = 0; save < SAVES; save++) {
      // An author reads the page before the next save.
      await running();
      await page.waitForTimeout(1000);
      times.push(await timed(() => work(`save ${save}`)));
    }
    return times.sort((a, b) => a - b)[SAVES >> 1];
  };
  const firstPage = await timed(async () => {
    await page.goto(`${address}${language}/${lesson.id}/`);
    await show(page);
    await running();
  });
  return {
    'dev: the first page, with no cache': firstPage,
    'dev: saved prose, until it shows': await median((text) => {
      appendFileSync(inCopy(pageIn(lesson.dir, language)), `\n${text}\n`);
      return shown('main', text);
    }),
    [SCENE_SAVE]: await median((text) => {
      appendFileSync(inCopy(path.join(scene.dir, 'main.ts')), `console.log('${text}');\n`);
      return shown(`${sandbox} [role="log"]`, text);
    }),
    [RELOAD]: await median(() => page.reload().then(running)),
  };
}

async function dev() {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    page.setDefaultTimeout(120_000);
    const started = performance.now();
    const times = {};
    await serving(COPY, 'npm run dev', {}, async (address) => {
      times['dev: until it listens'] = Math.round(performance.now() - started);
      Object.assign(times, await saves(page, address));
    });
    return times;
  } finally {
    await browser.close();
  }
}

/** What an author waits for in `npm start` and `npm run dev`. */
export default async function measure() {
  const times = await withCopy(async () => ({ ...(await start()), ...(await dev()) }));
  return { table: tableOf(times), figures: { ratio: times[RELOAD] / times[SCENE_SAVE] } };
}
