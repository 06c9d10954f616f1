import { loadFont, loadScene, prepare } from '../../lib/sandbox/page/program';
import { load, playForPixels, setUpTick, startRun } from '../../lib/sandbox/page/run';
import { leavesWorkerClean } from '../../lib/sandbox/player/reuse';
import { scriptTicks } from '../../lib/scene/script';

const START = { seed: 1, epoch: 0, params: {} };
const SCRIPT = {
  seconds: 0.1,
  hz: 20,
  keys: [{ code: 'ArrowLeft' }],
  pointer: [{ at: 0, x: 50, y: 50, down: true }],
};

async function outcome(program, worker) {
  const connection = worker ? load(worker, program, START) : await startRun(program, START);
  const logs = [];
  connection.patienceMs = 60_000;
  connection.onLogs = (lines) => logs.push(...lines);
  const ticks = [setUpTick(), ...scriptTicks(SCRIPT, 0)];
  const { picture, sceneMs, submitMs, ...frame } = await playForPixels(connection, { ticks });
  const sum = picture.data.reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0, 0);
  return { connection, seen: JSON.stringify({ sum, logs, frame }) };
}

/** Runs the scenes one after another in one worker. Names those that differ in a worker of their own. */
export default async function compare(ids) {
  const [differing, compared] = [[], []];
  let worker = null;
  for (const id of ids) {
    const scene = await loadScene(id, 'en');
    const program = { ...(await prepare(scene, scene.files, 'en')), font: await loadFont() };
    if (!leavesWorkerClean(program)) continue;
    const [fresh, used] = await Promise.all([
      outcome(program),
      outcome(program, worker ?? undefined),
    ]);
    fresh.connection.close();
    worker = used.connection;
    compared.push(id);
    if (fresh.seen !== used.seen) differing.push(id);
  }
  return { differing, compared: compared.length };
}
