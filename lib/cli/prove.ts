import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { WrongAnswer } from '../checks';
import { comparePictures } from '../checks/pictures';
import type { Verdict } from '../checks/verdict';
import { wordProblem } from '../checks/wording';
import { posterName, posterScript } from '../course/poster';
import { bundleCheck } from '../course/published';
import { readScene, readSolution, type SceneFolder } from '../course/scenes';
import { courseSettings } from '../course/settings';
import { readStrings } from '../course/strings';
import { decodePng, type RgbaImage } from '../formats/png';
import { inLanguage, type Translate, translator } from '../i18n/strings';
import { isBlank } from '../inspect/diagnose';
import type { Controls } from '../sandbox/player-state';
import type { Files } from '../sandbox/scene';
import { wordDiagnosis, wordFailure, wordPlace } from '../sandbox/wording';
import type { Harness } from './harness/harness';

// What must hold of every scene and exercise. Each function gives the ways in which it does not.

const english = (): Translate => translator(readStrings('en'));

export function describeVerdict(verdict: Verdict): string {
  if (verdict.result === 'pass') return 'passes';
  const t = english();
  if (verdict.result === 'unchecked') return `was not checked: ${wordFailure(verdict.failure, t)}`;
  const { subject, expected, actual, note = '' } = wordProblem(verdict.problem, t, 'en');
  const values = expected === undefined ? '' : `: expected ${expected}, got ${actual}`;
  return `fails "${verdict.steps[verdict.passed]?.id}": ${subject}${values} ${note}`.trim();
}

/** The scene's picture after its poster script; for an exercise, its solution's. */
export async function takePoster(
  harness: Harness,
  folder: SceneFolder,
  language: string,
): Promise<{ picture?: RgbaImage; controls?: Controls; problems: string[] }> {
  const scene = await readScene(folder, language);
  const files = { ...scene.files, ...(folder.isExercise && readSolution(folder, language)) };
  const { pictures, failure, diagnosis, controls } = await harness.play(scene, files, language, [
    posterScript(folder),
  ]);
  if (failure) return { problems: [wordFailure(failure, english())] };
  const problems = isBlank(pictures[0]) ? ['its picture is blank'] : [];
  if (diagnosis) {
    const place = diagnosis.place ? wordPlace(diagnosis.place) : '';
    problems.push(`${place} raises ${diagnosis.kind}: ${wordDiagnosis(diagnosis, english())}`);
  }
  return { picture: pictures[0], controls, problems };
}

async function proveScene(harness: Harness, folder: SceneFolder): Promise<string[]> {
  const all: string[] = [];
  for (const language of courseSettings().languages) {
    const { picture, problems } = await takePoster(harness, folder, language);
    all.push(...problems);
    const name = `${posterName(folder, language)}.png`;
    const file = path.join(folder.dir, name);
    if (!existsSync(file)) all.push(`there is no ${name}; run "rasterbook posters"`);
    else if (picture && !folder.isExercise) {
      const poster = decodePng(readFileSync(file));
      const sameSize = poster.width === picture.width && poster.height === picture.height;
      if (!sameSize || !comparePictures(picture, poster).matches) {
        all.push(`it no longer looks like ${name}; if that is meant, run "rasterbook posters"`);
      }
    }
  }
  return [...new Set(all)];
}

function applyWrongAnswer(files: Files, solution: Files, wrong: WrongAnswer): Files {
  const { file = Object.keys(solution)[0], replace, name } = wrong;
  let text = files[file] ?? '';
  for (const [from, to] of replace) {
    const parts = text.split(from);
    if (parts.length !== 2) {
      throw new Error(`wrong answer "${name}": "${from}" is in ${file} ${parts.length - 1} times`);
    }
    text = parts.join(to);
  }
  return { ...files, [file]: text };
}

export async function wrongAnswersOf(folder: SceneFolder): Promise<WrongAnswer[]> {
  const code = await bundleCheck(folder.dir, 'wrongAnswers');
  return (await import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`))
    .wrongAnswers;
}

async function proveExercise(
  harness: Harness,
  folder: SceneFolder,
  report: (line: string) => void,
): Promise<string[]> {
  const { languages } = courseSettings();
  const scene = await readScene(folder, languages[0]);
  const solution = readSolution(folder, languages[0]);
  const solved = { ...scene.files, ...solution };
  const problems: string[] = [];
  const judge = async (
    who: string,
    files: Files,
    fits: (v: Verdict) => boolean,
  ): Promise<Verdict> => {
    const { verdict } = await harness.check(scene, files);
    if (fits(verdict)) report(`${who} ${describeVerdict(verdict)}`);
    else problems.push(`${who} ${describeVerdict(verdict)}`);
    return verdict;
  };
  const failsClearly = (verdict: Verdict): boolean =>
    verdict.result === 'fail' && verdict.problem.kind !== 'unexpected';

  const { failure } = await harness.play(scene, scene.files, languages[0], [{ seconds: 1 }]);
  if (failure) problems.push(`the starter does not run: ${wordFailure(failure, english())}`);
  await judge('the starter, which should fail,', scene.files, failsClearly);
  const { steps } = await judge('the solution', solved, ({ result }) => result === 'pass');
  for (const { id, says } of steps) {
    const texts = new Set(languages.map((language) => inLanguage(says, language)));
    if (texts.size === 1 && languages.includes('en') && languages.includes('ko')) {
      problems.push(`expectation "${id}" is in one language only`);
    }
  }
  const wrongAnswers = await wrongAnswersOf(folder);
  if (wrongAnswers.length < 2) problems.push('check.ts needs at least two wrongAnswers');
  for (const wrong of wrongAnswers) {
    await judge(
      `"${wrong.name}", which should fail "${wrong.fails}",`,
      applyWrongAnswer(solved, solution, wrong),
      (verdict) => failsClearly(verdict) && verdict.steps[verdict.passed]?.id === wrong.fails,
    );
  }
  return problems;
}

export async function prove(
  harness: Harness,
  folder: SceneFolder,
  report: (line: string) => void = () => {},
): Promise<string[]> {
  try {
    const problems = await proveScene(harness, folder);
    return folder.isExercise
      ? [...problems, ...(await proveExercise(harness, folder, report))]
      : problems;
  } catch (error) {
    return [error instanceof Error ? error.message : String(error)];
  }
}
