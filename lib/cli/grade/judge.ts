import { createHash } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import type { Verdict } from '../../checks/verdict';
import { type WordedProblem, wordProblem } from '../../checks/wording';
import { encodePng } from '../../formats/png';
import { inLanguage, type Translate } from '../../i18n/strings';
import { ENDLESS } from '../../sandbox/failure';
import type { Files, ShippedScene } from '../../sandbox/scene';
import type { Script } from '../../sandbox/script';
import { wordFailure } from '../../sandbox/wording';
import { fingerprint } from '../../workspace/edit';
import { Harness } from '../harness/harness';

/** The sandbox stops a frame that never ends. This stops whatever else does. */
const DEADLINE_SECONDS = 120;
/** A page holds on to some of each run, so it is loaded afresh after this many. */
const RUNS_A_PAGE = 25;

export interface Exercise {
  id: string;
  /** With its lesson's number. */
  title: string;
  scene: ShippedScene;
  /** The starter in each language, to tell a student's lines from translated comments. */
  starters: Files[];
  script: Script;
}

export interface Outcome {
  result: Verdict['result'];
  /** What the first expectation that was not met says. */
  failed?: string;
  problem?: WordedProblem;
  /** The code was stopped in a loop. */
  endless?: boolean;
  /** From the report's folder. */
  picture?: string;
}

export interface Court {
  out: string;
  language: string;
  t: Translate;
  /** By the hash of an exercise and its code. Judges share it, so identical code is run once. */
  outcomes: Map<string, Promise<Outcome>>;
}

/** The computer cannot run checks at all, so going on would mark nobody. */
class CannotCheck extends Error {}

/** Runs code in one headless browser, which it replaces after anything that may have harmed it. */
export class Judge {
  private harness: Harness | null = null;
  private runs = 0;

  constructor(private readonly court: Court) {}

  private async open(): Promise<Harness> {
    this.harness ??= await Harness.open();
    return this.harness;
  }

  async close(): Promise<void> {
    const { harness } = this;
    this.harness = null;
    await harness?.close();
  }

  outcomeOf(exercise: Exercise, files: Files): Promise<Outcome> {
    const { outcomes } = this.court;
    const hash = createHash('sha256').update(exercise.id).update(fingerprint(files)).digest('hex');
    const outcome = outcomes.get(hash) ?? this.guarded(exercise, files, hash);
    outcomes.set(hash, outcome);
    return outcome;
  }

  private async guarded(exercise: Exercise, files: Files, hash: string): Promise<Outcome> {
    const harness = await this.open();
    if (++this.runs % RUNS_A_PAGE === 0) await harness.page.reload();
    const timer = new AbortController();
    const deadline = setTimeout(DEADLINE_SECONDS * 1000, null, timer).then(() => {
      throw new Error(`${DEADLINE_SECONDS} s`);
    });
    let outcome: Outcome;
    try {
      outcome = await Promise.race([this.run(harness, exercise, files, hash), deadline]);
    } catch (error) {
      if (error instanceof CannotCheck) throw error;
      const detail = (error as Error).message.split('\n')[0];
      outcome = {
        result: 'unchecked',
        problem: { subject: this.court.t('grade.stopped', { detail }) },
      };
    } finally {
      timer.abort();
    }
    if (outcome.result === 'unchecked') await this.close();
    return outcome;
  }

  private async run(
    harness: Harness,
    exercise: Exercise,
    files: Files,
    hash: string,
  ): Promise<Outcome> {
    const { t, language, out } = this.court;
    const { verdict } = await harness.check(exercise.scene, files);
    if (verdict.result === 'unchecked') {
      const subject = wordFailure(verdict.failure, t);
      // Before any step is known, none of the student's code has run.
      if (verdict.steps.length === 0) throw new CannotCheck(`${exercise.id}: ${subject}`);
      return { result: 'unchecked', problem: { subject } };
    }
    const outcome: Outcome = { result: verdict.result };
    if (verdict.result === 'fail') {
      outcome.failed = inLanguage(verdict.steps[verdict.passed]?.says ?? '', language);
      outcome.problem = wordProblem(verdict.problem, t, language);
      if (verdict.problem.kind === 'crash')
        return { ...outcome, endless: verdict.problem.failure.key === ENDLESS };
    }
    // A picture that cannot be taken does not change the verdict.
    const played = await harness
      .play(exercise.scene, files, language, [exercise.script])
      .catch(() => null);
    if (!played && this.harness === harness) await this.close();
    if (played?.pictures.length) {
      outcome.picture = `pictures/${hash.slice(0, 20)}.png`;
      await writeFile(path.join(out, outcome.picture), encodePng(played.pictures[0]));
    }
    return outcome;
  }
}
