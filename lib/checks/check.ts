import { downloadText } from '../sandbox/downloads';
import {
  CONTEXT_LOST,
  CRASHED,
  DOWNLOAD_FAILED,
  type Failure,
  failureOf,
  NO_WEBGL,
  SceneFailure,
  TIMED_OUT,
} from '../sandbox/failure';
import { paths } from '../sandbox/paths';
import { loadFont, loadPng, prepare, traced } from '../sandbox/program';
import type { Program } from '../sandbox/protocol';
import type { Files, ShippedScene } from '../sandbox/scene';
import { warmSpare } from '../sandbox/spare';
import type { Expectation, Expectations } from './index';
import { ScriptedRun } from './scripted-run';
import { Subject, type TargetSource } from './subject';
import { type Step, Unmet, type Verdict } from './verdict';

/** Targets are made in one language, so scenes are checked in it whatever the page's. */
const CHECKED_LANGUAGE = 'en';
/** These say nothing about the reader's code, so they never fail it. */
const MACHINE_FAULTS = [TIMED_OUT, NO_WEBGL, DOWNLOAD_FAILED, CRASHED, CONTEXT_LOST];

async function loadExpectations(id: string): Promise<Expectations> {
  // Through a blob, since a browser never retries a module address that once failed.
  const code = await downloadText(paths.check(id));
  const url = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  try {
    return (await import(/* webpackIgnore: true */ url)).expectations;
  } finally {
    URL.revokeObjectURL(url);
  }
}

async function meet(
  expectation: Expectation,
  program: Program,
  target: TargetSource,
): Promise<void> {
  const subject = new Subject(program, target, await ScriptedRun.start(program));
  warmSpare();
  try {
    await expectation.check(subject);
  } catch (error) {
    if (error instanceof Unmet || error instanceof SceneFailure) throw error;
    throw new Unmet({ kind: 'unexpected', detail: String(error) });
  } finally {
    subject.close();
  }
}

/** Runs an exercise's expectations on `files`, each in a fresh worker, until one is not met. */
export async function checkExercise(
  scene: ShippedScene,
  files: Files,
  target: TargetSource = (name) => loadPng(paths.picture(scene.id, name)),
): Promise<Verdict> {
  let steps: Step[] = [];
  let passed = 0;
  try {
    const expectations = Object.entries(await loadExpectations(scene.id));
    steps = expectations.map(([id, { says, advice }]) => ({ id, says, advice }));
    const program = await traced(await prepare(scene, files, CHECKED_LANGUAGE));
    program.font = await loadFont();
    for (const [, expectation] of expectations) {
      await meet(expectation, program, target);
      passed++;
    }
    return { result: 'pass', steps, passed };
  } catch (error) {
    if (error instanceof Unmet) return { result: 'fail', steps, passed, problem: error.problem };
    const failure: Failure = failureOf(error);
    if (MACHINE_FAULTS.includes(failure.key))
      return { result: 'unchecked', steps, passed, failure };
    return { result: 'fail', steps, passed, problem: { kind: 'crash', failure } };
  }
}
